import { subjectsOf, type Clock, type Mentions } from '../../../engine/index.ts';
import { own } from '../../../own.ts';
import { actingNow, placeOf } from '../../model/combat.ts';
import type { SharedEvent } from '../../model/events/shared-events.ts';
import type { Game } from '../../model/game.ts';
import type { Play } from '../play/play.ts';
import { canAct } from '../totals/able.ts';
import { settle } from './cascades.ts';
import { isOffStage } from './played-order.ts';
import { moveTurnTo, startRoundsUpTo } from './rounds.ts';

/** Where an entry was played: the fight, by the seq that started it, the round and the turn. Nothing, outside a fight. */
export const clockOf = (game: Game): Clock | undefined =>
  game.combat ? { period: game.combat.id, tick: game.combat.round, turn: actingNow(game) } : undefined;

/** No command starts more, so a larger gap is a forged log's, and would be work without end (G9). */
const MOST_ROUNDS_AT_ONCE = 2000;

/**
 * Before a command is decided again: brings the fight to the round in which it was first played, and to its actor's
 * turn, and notes the round in which it must end. If a correction has merged its fight into another, it counts on
 * from where that one is.
 */
export function resumeClock(play: Play, command: Mentions): void {
  const [{ combat }, played] = [play.game, play.context.again];
  if (!combat || !played) return;
  const { events } = played;
  const first = isOffStage(played) ? undefined : played.clock;
  const round =
    first?.period === combat.id ? Math.min(first.tick, combat.round + MOST_ROUNDS_AT_ONCE) : combat.round;
  play.firstRound = play.lastRound = round;
  play.isCatchingUp = true;
  startRoundsUpTo(play, round);
  if (play.events.length > 0) settle(play);
  const place = placeToActIn(play, command, events);
  if (place !== undefined) {
    moveTurnTo(play, place);
    settle(play);
  }
  if (play.events.length > 0) play.emit({ type: 'ClockCaughtUp' });
  play.isCatchingUp = false;

  const ended = events.findLast((event) => event.type === 'RoundStarted')?.round;
  if (first && ended !== undefined) play.lastRound += Math.min(ended - first.tick, MOST_ROUNDS_AT_ONCE);
}

/** The place of a command's actor, if it was played in their turn and the turn is now elsewhere. */
function placeToActIn(
  { game, forced }: Play,
  command: Mentions,
  events: readonly SharedEvent[],
): number | undefined {
  const tookTurn =
    events.some(({ type }) => type === 'ActionTaken' || type === 'TurnEnded') &&
    !events.some((event) => event.type === 'MovedInOrder' && event.why === 'readied');
  // Some of a group may have been passed over, with their turn elsewhere in the order.
  const subjects = subjectsOf(command);
  const acted = subjects.filter((id) =>
    events.some(
      (event) => (event.type === 'ActionTaken' || event.type === 'Moved') && event.characterId === id,
    ),
  );
  const actor = (acted.length > 0 ? acted : subjects)
    .map((id) => own(game.characters, id))
    .find((character) => character && canAct(game, character));
  if (!tookTurn || forced || !actor || !game.combat) return undefined;
  const place = placeOf(game.combat, actor.id);
  return place >= 0 && place !== game.combat.turn ? place : undefined;
}

export const isBehind = ({ game, lastRound = 0 }: Play) => !!game.combat && game.combat.round < lastRound;

/** After it: starts any round that it first started, and has not this time. */
export function keepClock(play: Play): void {
  if (!isBehind(play)) return;
  startRoundsUpTo(play, play.lastRound ?? 0);
  settle(play);
}
