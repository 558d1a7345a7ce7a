import { canAct, type Character } from './character.ts';
import { isUnready } from './combat.ts';
import type { ConditionKey } from '../content/conditions/condition-list.ts';
import type { Game } from './game.ts';

/** X2. All but `removal` and `power` end with the scene too. */
export const CONDITION_ENDS = ['removal', 'scene', 'rounds', 'turn', 'turn-end', 'power'] as const;

export const CONDITION_ENDINGS = [
  'used',
  'replaced',
  'expired',
  'scene',
  'removed',
  'ended',
  'power',
] as const;
export type ConditionEnding = (typeof CONDITION_ENDINGS)[number];

/** X1: a state that a character is in for a while. Its key gives its rules, and it may carry more of its own. */
export interface Condition {
  id: string;
  key: string;
  /** A made-up one's name, or what it is about, such as a weapon. */
  detail?: string;
  /** The id of that weapon. */
  weapon?: string;
  sourceId?: string;
  /** Its modifiers count only against this character. */
  versusId?: string;
  modifiers?: { amount: number; on: string[] }[];
  traits?: string[];
  /** A feat that it lends. */
  feat?: string;
  /** The first roll with one of these tags ends it. The tag `attacked` is for an attack on its bearer. */
  usedBy?: string[];
  /** What that roll shows in place of its die. */
  face?: number;
  /** It is one side of a grapple with its source, and ends with the other side. */
  hold?: 'body' | 'mind';
  isHolder?: true;
  ends: (typeof CONDITION_ENDS)[number];
  /** Whose turn starts, or ends, to end it. */
  turnOf?: string;
  effectId?: string;
  /** The round on the game's clock in which it runs out. */
  until?: number;
  /** For `rounds`: it runs out just before this character's turn. */
  anchorId?: string;
}

/** All that a character's numbers depend on. A whole view has it too, so a screen works them out the same way. */
export type Roller = Pick<Character, 'id' | 'sheet' | 'fatigue' | 'damage' | 'dead' | 'conditions'>;

export const conditionsNamed = ({ conditions }: Pick<Roller, 'conditions'>, key: ConditionKey) =>
  conditions.filter((condition) => condition.key === key);

export const hasCondition = (character: Pick<Roller, 'conditions'>, key: ConditionKey) =>
  conditionsNamed(character, key).length > 0;

/** Whether it comes of a home-made power that is always on, and so lasts for as long as that is on the sheet. */
export const isAlwaysOn = ({ ends, effectId }: Pick<Condition, 'ends' | 'effectId'>) =>
  ends === 'power' && effectId === undefined;

type Implied = 'helpless' | 'flat-footed';

/** A5, X3: the condition that follows from the game, and so is never stored. */
export function impliedIn(game: Game, character: Character): Implied | undefined {
  if (!canAct(game, character)) return character.dead ? undefined : 'helpless';
  return isUnready(game.combat, character.id) ? 'flat-footed' : undefined;
}

export function withImplied(character: Character, key: Implied | undefined): Character {
  if (!key) return character;
  const implied: Condition =
    key === 'helpless'
      ? { id: key, key, ends: 'removal' }
      : { id: key, key, ends: 'turn', turnOf: character.id };
  return { ...character, conditions: [implied, ...character.conditions] };
}

export const withImpliedConditions = (game: Game, character: Character) =>
  withImplied(character, impliedIn(game, character));
