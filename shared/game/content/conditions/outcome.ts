import type { Course, Dose } from '../../model/condition.ts';
import type { Ability, DamageType, PowerSave } from '../../model/terms.ts';
import type { Hindrance, Modifier, Trait } from '../../model/traits.ts';
import type { ConditionKey } from './condition-list.ts';

/** A blow that calls for a Toughness save against 15 + `bonus`. */
export interface Damage {
  bonus: number;
  lethal: boolean;
  type?: DamageType;
  piercesArmour?: boolean;
  /** What the arithmetic calls its bonus, if not plain damage. */
  label?: string;
}

/** A condition that is given. It lasts for its rounds, or else for as long as its power, or else for the scene. */
export interface Given {
  condition: ConditionKey;
  rounds?: number;
  modifiers?: Modifier[];
  traits?: Trait[];
  /** A home-made power's traits. */
  limits?: Hindrance[];
  course?: Course;
  dose?: Dose;
}

/** Z2: ability damage. */
export interface Loss {
  ability: Ability;
  points: number;
}

/** What befalls someone whom a power, a creature's trait or a weapon's hit affects. */
export interface Outcome {
  damage?: Damage;
  gives?: Given;
  loses?: Loss;
  /** They are driven so many feet away from its source. */
  shoves?: number;
}

/** An outcome that a save may escape. With `halves`, a save still leaves half of the damage. */
export interface Threat extends Outcome {
  save?: { kind: PowerSave; difficulty: number; halves?: boolean };
}

/** What a hit does besides its damage, or with `harmless` in its place. */
export interface Rider extends Threat {
  harmless?: boolean;
  /** The hit's damage comes off this ability, twice over on a critical hit. */
  withers?: Ability;
  /** It comes only with a mark, only with a lethal one, or only with one that is worse than hurt. */
  needsMark?: 'any' | 'lethal' | 'wound';
  /** It comes only if a d20 reaches this. */
  needsDie?: number;
}

/** Z2: a poison takes hold and then calls for its saves. A disease must get past one first. */
export const threatOfDose = (dose: Dose): Threat =>
  dose.pace === 'daily'
    ? {
        save: { kind: dose.save ?? 'fortitude', difficulty: dose.difficulty },
        gives: { condition: 'diseased', dose },
      }
    : { gives: { condition: 'poisoned', dose } };
