import type { z } from 'zod';
import type { Character } from './character.ts';
import type { stored } from './stored.ts';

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
export interface Condition extends z.infer<typeof stored.conditionOptions> {
  id: string;
  key: string;
  ends: (typeof CONDITION_ENDS)[number];
  /** The round on the game's clock in which it runs out. */
  until?: number;
  /** For `rounds`: it runs out just before this character's turn. */
  anchorId?: string;
}

export type Course = z.infer<typeof stored.course>;
export type Dose = z.infer<typeof stored.dose>;

/** All that a character's numbers depend on. A whole view has it too, so a screen works them out the same way. */
export type Roller = Pick<Character, 'id' | 'sheet' | 'fatigue' | 'damage' | 'dead' | 'conditions'>;

/** Whether it comes of a home-made power that is always on, and so lasts for as long as that is on the sheet. */
export const isAlwaysOn = ({ ends, effectId }: Pick<Condition, 'ends' | 'effectId'>) =>
  ends === 'power' && effectId === undefined;

/** X1: the conditions that the GM can give by name, and so can a home-made power. */
export const READY_MADE_IDS = [
  'ability-damaged',
  'ability-drained',
  'blinded',
  'concealed',
  'dazed',
  'dazzled',
  'deafened',
  'debilitated',
  'entangled',
  'fascinated',
  'flat-footed',
  'frightened',
  'grappled',
  'helpless',
  'invisible',
  'kneeling',
  'nauseated',
  'panicked',
  'paralyzed',
  'pinned',
  'prone',
  'shaken',
  'sickened',
  'slowed',
  'stunned',
] as const;
export type ReadyMade = (typeof READY_MADE_IDS)[number];
