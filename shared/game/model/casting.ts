import type { z } from 'zod';
import { targetKey, type Target } from './effect.ts';
import type { Game } from './game.ts';
import type { stored } from './stored.ts';

/** A cast that has passed its checks, with all that it needs to resolve now or later. */
export type Casting = z.infer<typeof stored.casting>;
export type Timing = Casting['timing'];

/** A cast as its caster asked for it. */
export type CastRequest = Casting['request'];
export type CastTarget = NonNullable<CastRequest['targets']>[number];

export const tryKey = (casterId: string, power: string, target: Target) =>
  `${casterId} ${power} ${targetKey(target)}`;

/** P15: how often this caster has tried this power on this target in this scene. */
export const earlierTries = (game: Game, casterId: string, power: string, target: Target) =>
  game.tries[tryKey(casterId, power, target)] ?? 0;
