import type { Clock, FirstPlayed } from '../../engine/rule-set.ts';
import type { Game } from '../core/game.ts';
import type { Play } from '../core/play.ts';
import type { GameEvent } from '../topics.ts';
import { startRoundsUpTo } from './rounds.ts';

/** Where an entry was played: the fight, by the seq that started it, and the round. Nothing, outside a fight. */
export const clockOf = ({ combat }: Game): Clock | undefined =>
  combat ? { period: combat.id, tick: combat.round } : undefined;

/** No command starts more, so a larger gap is a forged log's, and would be work without end (G9). */
const MOST_ROUNDS_AT_ONCE = 2000;

/**
 * Before a command is decided again: brings the fight to the round in which it was first played, and notes the round
 * in which it must end. If a correction has merged its fight into another, it counts on from where that one is.
 */
export function resumeClock(play: Play, { clock: first, events }: FirstPlayed<GameEvent>): void {
  const { combat } = play.game;
  if (!combat) return;
  const round =
    first?.period === combat.id ? Math.min(first.tick, combat.round + MOST_ROUNDS_AT_ONCE) : combat.round;
  const ended = events.findLast((event) => event.type === 'RoundStarted')?.round;
  play.lastRound =
    first && ended !== undefined ? round + Math.min(ended - first.tick, MOST_ROUNDS_AT_ONCE) : round;
  play.firstRound = round;
  startRoundsUpTo(play, round);
}

/** After it: starts any round that it first started, and has not this time. Says whether there was one. */
export function keepClock(play: Play): boolean {
  const { game, lastRound } = play;
  if (!game.combat || lastRound === undefined || game.combat.round >= lastRound) return false;
  startRoundsUpTo(play, lastRound);
  return true;
}
