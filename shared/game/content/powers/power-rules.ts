import type { Roller } from '../../model/condition.ts';
import type { Element, Power } from '../../model/power.ts';
import type { Sheet } from '../../model/sheet.ts';
import type { DamageType, PowerSave } from '../../model/terms.ts';
import type { Trait } from '../../model/traits.ts';
import type { ConditionRules } from '../conditions/condition-rules.ts';
import type { Effects } from '../conditions/grants.ts';
import type { Outcome } from '../conditions/outcome.ts';

/** What a power of the game's own list can do besides. Nothing outside its row knows a power by its id. */
export interface PowerRules extends Omit<Power, keyof Outcome>, Outcome {
  /** P14: the kind of mind that it links to, and whether the link works both ways. */
  link?: { mind: 'sentient' | 'animal'; mutual?: boolean };
  /** Knowing it lets a caster blast with this element. */
  element?: Element;
  /** The options of `CastPower` that only some powers take. */
  options?: ('element' | 'lethal' | 'count')[];
  /** It must hit with an attack roll first. */
  attack?: 'melee' | 'ranged';
  /** A2: its range increment for each working rank, and how many increments it reaches. */
  range?: { feet: number; increments: number };
  /** B5: its caster must be able to reach each target. One that must hit in melee need not say so. */
  touches?: boolean;
  /** B6: the radius of its area in feet. Until its check is thrown, `check` is the least that succeeds. */
  radius?: (cast: { ranks: number; level: number; check: number }) => number;
  /** Its area is centred on its caster. */
  isAround?: boolean;
  /** Its area leaves its caster out. */
  sparesCaster?: boolean;
  /** What Widen Power changes in it. */
  widened?: Pick<PowerRules, 'attack' | 'save' | 'halves' | 'area'>;
  /** Those in its area save again as each of its caster's turns starts. */
  recurs?: boolean;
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
  /** What its shield blocks, it may turn back (W5). */
  reflects?: boolean;
  /** Those under it must beat its check to use a power (W5). */
  wards?: boolean;
  /** What it does that its numbers cannot say, by the name of a function in `powers/results.ts`. */
  result?: 'bruise' | 'revive' | 'strike' | 'stun' | 'restore' | 'quench';
  /** The kind of harm that its save is against. */
  harm?: DamageType;
  /** Its save has this Difficulty, or that of its check, in place of the caster's. */
  saveAgainst?: number | 'check';
  /** A made save still leaves half of its damage. */
  halves?: boolean;
  /** A save that no one makes at the cast, but may when they have reason to. */
  laterSave?: PowerSave;
  /** Who gets its condition. Otherwise its targets do, or with none its caster, if it calls for no save. */
  on?: 'caster' | 'others' | 'both';
  /** It gives its condition only to those with this trait. */
  onlyFor?: Trait;
  /** The id of the feat that opens this use. */
  needsFeat?: string;
  /** The working ranks, or the caster's level, that it takes. */
  least?: { ranks?: number; level?: number };
  /** Its caster can move its bonus to another of its uses. */
  shifts?: boolean;
  /** The rules of its `ownCondition`. */
  defines?: ConditionRules;
  /** W1: its check picks the last row that it reaches. */
  table?: ResultRow[];
  /** What it achieves, where that must be worked out from the cast. An `ownCondition` would not be found here. */
  does?: (cast: CastNumbers) => Achievement & { defines?: never };
  uses?: PowerUse[];
  /** The id of the use that a cast with no `choice` has. */
  usual?: string;
}

/** W4: the creatures that a cast makes: from a sheet, or from the shelf by an id. */
export interface Summons {
  name: string;
  sheet: Omit<Sheet, 'name'> | string;
  /** Q4: the id of a template that changes that sheet. */
  template?: string;
  count?: number;
  /** What holds them to their maker's will. Without it they are the GM's. */
  condition?: 'summoned' | 'bound';
  /** The most of them that one caster can hold at once. */
  limit?: number;
  /** The names of all the kinds that count against that limit, if it is not only its own. */
  countsWith?: string[];
}

export interface Achievement extends Outcome {
  /** For the story, as a sentence with no full stop. */
  text?: string;
  summons?: Summons;
}

export interface ResultRow extends Achievement {
  from: number;
  text: string;
  amount?: number;
  defines?: ConditionRules;
}

export interface CastNumbers {
  caster: Pick<Roller, 'sheet' | 'conditions'>;
  /** Whether the caster has a trait. */
  has: (trait: Trait) => boolean;
  ranks: number;
  /** The total of its check, or 0 if it has none. */
  check: number;
  /** That of the row which the check picked. */
  amount: number;
  element?: Element;
}

/** W1: one way to cast a power. Its fields replace the power's own. */
export interface PowerUse extends Partial<Omit<PowerRules, 'id' | 'name' | 'text' | 'uses' | 'usual'>> {
  id: string;
  name: string;
  text: string;
}
