import { targetKey, type Target } from './effect.ts';
import type { Game } from './game.ts';

export const tryKey = (casterId: string, power: string, target: Target) =>
  `${casterId} ${power} ${targetKey(target)}`;

/** P15: how often this caster has tried this power on this target in this scene. */
export const earlierTries = (game: Game, casterId: string, power: string, target: Target) =>
  game.tries[tryKey(casterId, power, target)] ?? 0;
