import { UNMARKED, type FatigueStep, type Marks } from '../damage/tracks.ts';
import type { Game } from '../game.ts';
import type { KiCap, Technique } from '../ki/schemas.ts';
import type { Casting, Offer } from '../powers/schemas.ts';
import { rule, type Verdict } from '../refusal.ts';
import { sleepsOn } from '../upkeep/effect.ts';
import { maxConvictionOf, maxKiOf } from './numbers.ts';
import type { Pool } from './pools.ts';
import type { Sheet } from './sheet.ts';

export interface Character {
  id: string;
  sheet: Sheet;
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
  /** The spent points that a lowered maximum took with it. Raising it again does not bring them back. */
  spentAboveMax: Record<Pool, number>;
  /** The home-made powers from their file that wait for the GM. */
  offers: Offer[];
}

export const newCharacter = (id: string, sheet: Sheet): Character => ({
  id,
  sheet,
  fatigue: 'fresh',
  damage: UNMARKED,
  dead: false,
  ranksOnResilience: 0,
  casting: null,
  ki: maxKiOf(sheet),
  triesSpent: {},
  techniques: [],
  kiCap: null,
  restrike: null,
  conviction: maxConvictionOf(sheet),
  spentConvictionThisScene: false,
  spentAboveMax: { ki: 0, conviction: 0 },
  offers: [],
});

export const isConscious = ({ dead, fatigue, damage }: Character) =>
  !dead && fatigue !== 'unconscious' && !damage.unconscious && !damage.dying;

export const canAct = (game: Game, character: Character) =>
  isConscious(character) && sleepsOn(game, character.id).length === 0;

export const whyDead = (character: Character): Verdict =>
  character.dead ? rule`${character} is dead. Only Imbue Life or the GM can change that.` : undefined;

export function whyCannotAct(game: Game, character: Character): Verdict {
  if (canAct(game, character)) return undefined;
  if (isConscious(character))
    return rule`${character} is asleep until hurt, woken by the GM, or the scene ends.`;
  return (
    whyDead(character) ??
    rule`${character} is unconscious, and needs healing, a rest or the end of the scene.`
  );
}
