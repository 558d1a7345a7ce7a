import type { Game } from '../game.ts';
import { targetKey, type Target } from '../upkeep/effect.ts';

export const tryKey = (casterId: string, power: string, target: Target) =>
  `${casterId} ${power} ${targetKey(target)}`;

/** P15 */
export const earlierTries = (game: Game, casterId: string, power: string, target: Target) =>
  game.tries[tryKey(casterId, power, target)] ?? 0;
