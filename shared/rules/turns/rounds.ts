import { canAct } from '../characters/character.ts';
import { clingToLife } from '../damage/harm.ts';
import { clock, characterOf, present, type Game } from '../game.ts';
import type { Play } from '../play.ts';
import { endEffect } from '../upkeep/ending.ts';
import { placeOf, type Place } from './combat.ts';

const combatOf = (play: Play) => present(play.game.combat, 'fight');

/** Those in a place who can act. A group's turn is not that of its fallen. */
export const ableIn = (game: Game, place: Place | undefined) =>
  place?.characterIds.filter((id) => canAct(game, characterOf(game, id))) ?? [];

export const canTakeTurn = (game: Game, place: Place | undefined) => ableIn(game, place).length > 0;

/** T1: gives the turn to the next who can act, in a new round if this one is over. */
export function passTurn(play: Play): void {
  const nextPlace = () => {
    const { order, turn } = combatOf(play);
    return order.findIndex((place, index) => index > turn && canTakeTurn(play.game, place));
  };
  if (nextPlace() < 0) startRound(play);
  const next = nextPlace();
  if (next >= 0) startTurn(play, next);
}

export function startRound(play: Play): void {
  play.emit({ type: 'RoundStarted', round: combatOf(play).round + 1 });
  for (const character of Object.values(play.game.characters)) {
    if (character.damage.dying && !character.dead) clingToLife(play, character);
  }
}

/** Moves the turn forward to a place. In the turns passed over, no power lapses and nothing is rolled. */
export function skipTo(play: Play, place: number): void {
  const { order, turn, round } = combatOf(play);
  const wraps = place < turn;
  const between = wraps ? [...order.slice(turn + 1), ...order.slice(0, place)] : order.slice(turn + 1, place);
  play.emit({ type: 'TurnsPassedOver', characterIds: between.flatMap((each) => each.characterIds) });
  if (wraps) play.emit({ type: 'RoundStarted', round: round + 1 });
  startTurn(play, place);
}

function startTurn(play: Play, place: number): void {
  const combat = combatOf(play);
  const now = clock(play.game);
  // M7. The caster's own turn may have been skipped, so this ends whatever is overdue too.
  for (const effect of Object.values(play.game.effects)) {
    const { until = Infinity, casterId } = effect;
    if (until < now || (until === now && placeOf(combat, casterId) <= place))
      endEffect(play, effect, 'expired');
  }
  play.emit({ type: 'TurnStarted', characterIds: ableIn(play.game, combat.order[place]) });
}
