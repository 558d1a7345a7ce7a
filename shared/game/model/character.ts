import type { z } from 'zod';
import { rule, type Refusal } from '../../engine/index.ts';
import type { Casting } from './casting.ts';
import type { Check } from './checks.ts';
import type { Condition, Roller } from './condition.ts';
import type { Point } from './map.ts';
import type { Offer } from './power.ts';
import { powerRanksOf, type Sheet } from './sheet.ts';
import type { stored } from './stored.ts';
import { UNMARKED, type FatigueStep, type Mark, type Marks } from './tracks.ts';

/** What follows from a sheet. It is kept as the rules worked it out, so that new rules change no stored table (G10). */
export type Allowances = z.infer<typeof stored.allowances>;

/** A check that the GM has put to a character's player, and that waits for their roll. */
export interface AskedCheck {
  id: string;
  check: Check;
  difficulty?: number;
  modifier?: number;
  /** Whose roll set the Difficulty. It is as secret as their sheet. */
  sourceId?: string;
}

export type Technique = z.infer<typeof stored.technique>;
export type KiRange = Technique['range'];
export type Specials = Technique['specials'];
export type KiCap = z.infer<typeof stored.kiCap>;

export interface Character {
  id: string;
  sheet: Sheet;
  allowances: Allowances;
  conditions: Condition[];
  fatigue: FatigueStep;
  damage: Marks;
  dead: boolean;
  ranksOnResilience: number;
  /** The cast in progress, and the round on the game's clock in which its time is up. */
  casting: (Casting & { readyAt: number }) | null;
  ki: number;
  /** By level, since returning to a level finds what was left of it (K2). */
  triesSpent: Record<number, number>;
  techniques: Technique[];
  kiCap: KiCap | null;
  /** A remote attack that has just missed, and may strike again (K8). */
  restrike: { techniqueId: string; targetId?: string; lethal: boolean } | null;
  conviction: number;
  spentConvictionThisScene: boolean;
  /** They have had no Conviction for a whole round of a fight in this scene (V4). */
  wentWithoutConviction: boolean;
  /** The kinds of mark taken in this scene, even if they have healed (V4). */
  markedThisScene: Mark[];
  /** This scene's stunts, by skill (S5). */
  stunts: Record<string, number>;
  asked: AskedCheck[];
  /** The id of the weapon that they last attacked with. */
  wielding: string | null;
  /** The spent points that a lowered maximum took with it. Raising it again does not bring them back. */
  spentAboveMax: Record<'ki' | 'conviction', number>;
  /** The home-made powers from their file that wait for the GM. */
  offers: Offer[];
  /** Where they stand, while they are on the map. */
  at?: Point;
  /** B9: who carries them. One who `isSeated` shares its token, and any other has a place of their own on it. */
  carrier?: { id: string; isSeated?: boolean };
  /** T7: they act in this character's turn, and for this character's player. */
  leaderId?: string;
  /** The id of a picture. */
  portrait?: string;
  /** Its name without its number, for as long as the players have never seen it. */
  stem?: string;
  /** It first came on in sight, and an amendment has hidden it. */
  wasShown?: boolean;
  /** The minions who were made in one step from one sheet have the same. */
  batch?: string;
}

export const newCharacter = (id: string, sheet: Sheet, allowances: Allowances): Character => ({
  id,
  sheet,
  allowances,
  conditions: [],
  fatigue: 'fresh',
  damage: UNMARKED,
  dead: false,
  ranksOnResilience: 0,
  casting: null,
  ki: allowances.ki,
  triesSpent: {},
  techniques: [],
  kiCap: null,
  restrike: null,
  conviction: allowances.conviction,
  spentConvictionThisScene: false,
  wentWithoutConviction: false,
  markedThisScene: [],
  stunts: {},
  asked: [],
  wielding: null,
  spentAboveMax: { ki: 0, conviction: 0 },
  offers: [],
});

/** Z2: a mind that is debilitated does not wake, whatever else heals. */
const isSenseless = ({ traits }: Condition) => traits?.includes('senseless');

export const isConscious = ({ dead, fatigue, damage, conditions }: Omit<Roller, 'id' | 'sheet'>) =>
  !dead && fatigue !== 'unconscious' && !damage.unconscious && !damage.dying && !conditions.some(isSenseless);

export const whyDead = (character: Character): Refusal | undefined =>
  character.dead ? rule`${character} is dead. Only Imbue Life or the GM can change that.` : undefined;

export const triesLeft = ({ allowances: { level, tries }, triesSpent }: Character) =>
  Math.max(0, tries - (triesSpent[level] ?? 0));

/** P5: the usual split, as far as the character's ranks now allow. One must stay with the power. */
export const usualSplitOf = ({ sheet, ranksOnResilience }: Character) =>
  Math.max(0, Math.min(ranksOnResilience, powerRanksOf(sheet) - 1));
