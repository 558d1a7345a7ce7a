import type { GameCommand } from '../commands.ts';
import type { GameEvent } from '../events.ts';
import { evolve } from '../evolve.ts';
import { characterOf, effectOf, type Game } from '../game.ts';
import { findPower } from '../powers/catalog.ts';
import { actionsLeft } from '../turns/combat.ts';
import { dueNow, sharingUpkeep } from './due.ts';
import type { Effect } from './effect.ts';
import { ownLinksTo } from './links.ts';

/** The powers whose upkeep a command pays for (M5, M6). */
function paidBy(game: Game, command: GameCommand): Effect[] {
  if (command.type === 'MaintainPower') return sharingUpkeep(game, effectOf(game, command.effectId));
  if (command.type !== 'CastPower' || !findPower(game.homemade, command.power)?.contact) return [];
  return ownLinksTo(game, command.characterId, command.targets ?? []);
}

/**
 * The powers that must lapse because a command takes their caster's last action.
 * Of the command's events it reads only that action, so it betrays no die and no secret.
 */
export function leftUnpayable(game: Game, command: GameCommand, events: readonly GameEvent[]): Effect[] {
  const taken = events.find((event) => event.type === 'ActionTaken');
  const combat = taken && evolve(game, taken).combat;
  if (!combat || actionsLeft(combat, characterOf(game, taken.characterId)).length > 0) return [];
  const paid = paidBy(game, command);
  return dueNow(game).filter((effect) => effect.casterId === taken.characterId && !paid.includes(effect));
}
