import type { ReadyMade } from './condition.ts';
import type { DamageType, PowerSave } from './terms.ts';
import type { Hindrance } from './traits.ts';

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

export interface Power {
  id: string;
  name: string;
  /** What it does in the story. */
  text: string;
  time: (typeof POWER_TIMES)[number];
  fatiguing?: boolean;
  upkeep?: Upkeep;
  /** Mental Contact: it needs a link with each target (P14). */
  contact?: boolean;
  /** It covers an area, so it has one check, and costs the same however many are in it (P8). */
  area?: boolean;
  /** The base Difficulty of its check, or `open` for one that is only reported. */
  check?: number | 'open';
  /** Familiarity adds to the check's Difficulty (P7). */
  familiarity?: boolean;
  save?: PowerSave;
  /** Any one of these powers, at `ranks` if given (P13). */
  needs?: { anyOf: string[]; ranks?: number };
  lasts?: Duration;
  again?: (typeof TRY_AGAIN)[number];
  /** It treats the worst mark of each target, or stops them dying. */
  heals?: boolean;
  damage?: { bonus: number; lethal: boolean; type?: DamageType };
  gives?: {
    condition: ReadyMade | 'power';
    rounds?: number;
    modifiers?: { amount: number; on: string[] }[];
    limits?: Hindrance[];
  };
}

/** A home-made power that came in a character's file, and goes on their sheet if the GM accepts it. */
export interface Offer {
  power: Power;
  bonusRanks?: number;
}
