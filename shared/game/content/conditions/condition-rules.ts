import { capitalise, spaced } from '../../../english.ts';
import type { Tag } from '../../model/tags.ts';
import type { FatigueStep } from '../../model/tracks.ts';
import type { Trait } from '../../model/traits.ts';
import type { Effects } from './grants.ts';

export interface ConditionRules extends Effects {
  name: string;
  text: string;
  /** What the story says of whoever gains it, if not that they are so. `%` stands for its detail. */
  says?: string;
  /** Several of it add up. Any other counts once, however often it is given (X1). */
  stacks?: boolean;
  /** No one can see it from outside, so on an NPC it is the GM's secret. */
  inward?: boolean;
  /** What two of it, from different sources, do besides. */
  twice?: Trait;
  /** It goes by the name of whatever gave it. */
  isUnnamed?: boolean;
  /** Its modifiers count only when its bearer claims them, as a circumstance. */
  isOptional?: boolean;
  /** The conditions that it ends, when a power or a trait gives it. */
  dispels?: string[];
  /** It stays when the power that gave it is over: for the scene, or until it is ended. */
  outlasts?: 'scene' | 'removal';
  /** The first roll with one of these tags ends it. */
  usedBy?: Tag[];
  brokenByHarm?: boolean;
  /** Any of these checks ends it, if it reaches the Difficulty. */
  escape?: { checks: string[]; difficulty: number };
  /** When it ends, its bearer makes a Fortitude save against this, or takes fatigue. */
  tires?: number;
  /** When it ends, its bearer leaves the game, unless something else controls them. */
  isAllThatHolds?: boolean;
  /** Conviction can end it (V2). */
  shakenOff?: boolean;
  /** When its time is up it weakens by 1, and lasts another round. */
  fades?: boolean;
  /** The scene's end leaves its bearer at least this tired. */
  leaves?: FatigueStep;
  /** Any action but the attack that it is for ends it, and so does a blow unless Concentration holds. */
  fragile?: boolean;
  /** Retcon only shows it. Its text tells the GM what to judge. */
  gmJudges?: boolean;
}

type Row = Partial<ConditionRules> & Pick<ConditionRules, 'text'>;

/** A list of conditions. Each is called by its key in words, unless it gives a `name`. */
export const conditionList = <Key extends string>(rows: Record<Key, Row>) =>
  Object.fromEntries(
    Object.entries<Row>(rows).map(([key, row]) => [key, { name: capitalise(spaced(key)), ...row }]),
  ) as Record<Key, ConditionRules>;
