import type { RollKind } from '../../model/roll.ts';
import type { Tag } from '../../model/tags.ts';
import type { Ability } from '../../model/terms.ts';
import { plus, type Modifier, type Trait } from '../../model/traits.ts';
import type { Rider, Threat } from './outcome.ts';

export const rageModifiers = (bonus: number) => [
  plus(bonus, 'str-score', 'fortitude', 'will'),
  plus(-2, 'defense'),
];

/** A circumstance that only the story can tell, and so is a switch on a form. */
export interface Switch {
  id: string;
  label: string;
  /** The tags of the rolls that it is offered for. */
  on: readonly Tag[];
  /** It holds just when the target is within so many feet, which a map can tell. */
  within?: number;
  modifiers?: Modifier[];
  traits?: Trait[];
  rider?: Rider;
}

/** All that one feat, condition or piece of gear does. */
export interface Effects {
  modifiers?: readonly Modifier[];
  traits?: readonly Trait[];
  switch?: Omit<Switch, 'id'>;
  /** What hits do besides damage, for attacks with any of the tags that it is `on`, such as `attack:bite`. */
  rider?: Rider & { on: readonly Tag[] };
  /** What befalls whoever hits them with a bare hand or a natural weapon, or wrestles with them. */
  aura?: Threat;
  /** The ability that a kind of roll may rest on, in place of its usual one. */
  abilities?: Partial<Record<RollKind, Ability>>;
}
