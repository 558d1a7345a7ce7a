// Retcon's rules as a library, for a peer to run.
import { isRefusal } from '../../../shared/engine/messages/refusal.ts';
import { GM } from '../../../shared/engine/model/table.ts';
import { viewpointOf } from '../../../shared/engine/views/viewpoint.ts';
import type * as Rules from '../../../shared/game/index.ts';
import type { Game } from '../../../shared/game/model/game.ts';
import type { GameCommand } from '../../../shared/game/topics/index.ts';
import { commandOf, creations } from '../commands.ts';
import type { Move } from '../party.ts';
import { built } from './built.ts';

const { RULES } = await built<typeof Rules>('shared/game/index.js');

export const newGame = () =>
  creations('lasting').reduce((game, command, index) => {
    const decision = RULES.decide(game, command, { seq: index + 1, seed: '' });
    if (isRefusal(decision)) throw new Error('The party cannot be made.');
    return decision.game;
  }, RULES.newGame);

/** Undefined is a refusal. */
export function play(state: object, move: Move, seq: number, seed: string) {
  const command = commandOf(RULES.characterIds(state as Game), move) as GameCommand;
  const decision = RULES.decide(state as Game, command, { seq, seed });
  if (isRefusal(decision)) return undefined;
  const { game, events } = decision;
  const viewpoint = viewpointOf(
    GM,
    () => 'whole',
    (id) => RULES.character(game, id)?.name,
  );
  return { game, text: RULES.narrate({ command, events, changedKind: [] }, viewpoint).sentences.join(' ') };
}
