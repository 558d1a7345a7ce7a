import type { z } from 'zod';
import type { stored } from './stored.ts';

/** P10, quickest first. */
export const CASTING_TIMES = ['free', 'move', 'standard', 'full-round', 'minute', 'hour', 'day'] as const;
export type CastingTime = (typeof CASTING_TIMES)[number];

export const POWER_TIMES = [...CASTING_TIMES, 'reaction', 'always-on'] as const;

export const UPKEEPS = ['maintenance', 'concentration'] as const;
export type Upkeep = (typeof UPKEEPS)[number];

export const DURATIONS = ['rounds', 'scene'] as const;
export type Duration = (typeof DURATIONS)[number];

export const TRY_AGAIN = ['no', 'fatiguing', '+1'] as const;

export const ELEMENTS = ['cold', 'fire', 'water', 'wind', 'earth'] as const;
export type Element = (typeof ELEMENTS)[number];

export type Power = z.infer<typeof stored.power>;

/** A home-made power that came in a character's file, and goes on their sheet if the GM accepts it. */
export interface Offer {
  power: Power;
  bonusRanks?: number;
}
