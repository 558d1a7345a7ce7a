import type { Sheet } from './sheet.ts';
import type { PowerSave } from './terms.ts';
import type { Effects } from './traits.ts';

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
  /** The base Difficulty of its check, or `open` for one that is only reported. */
  check?: number | 'open';
  /** Familiarity adds to the check's Difficulty (P7). */
  familiarity?: boolean;
  save?: PowerSave;
  /** Any one of these powers, at `ranks` if given (P13). */
  needs?: { anyOf: string[]; ranks?: number };
  lasts?: Duration;
  again?: (typeof TRY_AGAIN)[number];
}

/** What a power of the game's own list can do besides. Nothing outside its row knows a power by its id. */
export interface PowerRules extends Power {
  /** P14: the kind of mind that it links to, and whether the link works both ways. */
  link?: { mind: 'sentient' | 'animal'; mutual?: boolean };
  /** Knowing it lets a caster blast with this element. */
  element?: Element;
  /** The options of `CastPower` that only some powers take. */
  options?: ('element' | 'lethal')[];
  /** It must hit with an attack roll first. */
  attack?: 'melee' | 'ranged';
  /** The target's level adds to the check's Difficulty. */
  targetLevelAdds?: boolean;
  /** Its Resilience Difficulty starts at this plus half the working ranks, in place of 15. */
  strain?: number;
  /** Its targets cannot act, until they take a mark. */
  sleep?: boolean;
  /** A hero on whom an enemy lands it gains Conviction (V3). */
  dominates?: boolean;
  /** What it does for whoever knows it, with no cast. */
  always?: (sheet: Sheet) => Effects;
  /** It guards whoever knows it against powers that call for a Will save. */
  shield?: boolean;
  /** What it does to each character that it affects, by the name of a function in `powers/results.ts`. */
  result?: 'bruise' | 'heal' | 'blast' | 'revive' | 'strike' | 'stun';
}
