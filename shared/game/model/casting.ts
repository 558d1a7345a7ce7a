import type { z } from 'zod';
import { targetKey, type Target } from './effect.ts';
import type { Game } from './game.ts';
import type { CastingTime } from './power.ts';
import type { stored } from './stored.ts';

/** A cast as its caster asked for it. */
export type CastRequest = z.infer<typeof stored.casting>['request'];
export type CastTarget = NonNullable<CastRequest['targets']>[number];

export interface Timing {
  time: CastingTime | 'reaction';
  /** The whole rounds that it takes: 0 for less than a full round. */
  rounds: number;
  /** How many categories the caster chose to move up (P10). */
  extension: number;
}

/** A cast that has passed its checks, with all that it needs to resolve now or later. */
export interface Casting {
  request: CastRequest;
  timing: Timing;
  forced: boolean;
}

export const tryKey = (casterId: string, power: string, target: Target) =>
  `${casterId} ${power} ${targetKey(target)}`;

/** P15: how often this caster has tried this power on this target in this scene. */
export const earlierTries = (game: Game, casterId: string, power: string, target: Target) =>
  game.tries[tryKey(casterId, power, target)] ?? 0;
