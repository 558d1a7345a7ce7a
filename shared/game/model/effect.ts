import type { z } from 'zod';
import { memoized } from '../../memoized.ts';
import { FEW_EFFECTS, type Game } from './game.ts';
import type { Duration, Upkeep } from './power.ts';
import type { stored } from './stored.ts';
import { idsOf } from './targets.ts';
import type { PowerSave } from './terms.ts';

/** A character, or anything else that the story has a word for: a door, the captain's parrot. */
export type Target = z.infer<typeof stored.target>;

export interface HeldTarget extends Target {
  /** The power reaches it through a link, and loses it with the last one (M3). */
  riding?: boolean;
}

/** A power that took hold and lasts. */
export interface Effect {
  id: string;
  casterId: string;
  power: string;
  powerName: string;
  /** The working ranks that it was cast with. */
  ranks: number;
  targets: HeldTarget[];
  upkeep?: Upkeep;
  lasts?: Duration;
  /** The use that it was cast for. */
  choice?: string;
  /** W5: the check that the powers of its targets must reach. */
  ward?: number;
  /** The check of a power that strikes again in each of its caster's turns. */
  recurs?: number;
  /** What a fresh save is rolled against (N4). */
  save?: { kind: PowerSave; difficulty: number };
  /** The round on the game's clock in which it runs out (M7). */
  until?: number;
  /** It runs out just before this character's turn: its caster's, unless this says otherwise (X2). */
  anchorId?: string;
  /** Whether this turn's Concentration has been paid for. */
  paid: boolean;
  /** The round on the game's clock in which it last was, if that was in a fight. */
  paidIn?: number;
}

export const targetKey = ({ characterId, label = '' }: Target) => characterId ?? `"${label.toLowerCase()}"`;

export function includesTarget(targets: readonly Target[], target: Target): boolean {
  const key = targetKey(target);
  return targets.some((each) => targetKey(each) === key);
}

export const bareTarget = ({ characterId, label }: Target): Target =>
  characterId === undefined ? { label } : { characterId };

/** The characters that an effect is on. One with no targets is on its caster. */
export const bearersOf = ({ targets, casterId }: Effect) => (targets.length ? idsOf(targets) : [casterId]);

/** Finds effects by character, oldest first. A crowded scene asks about each in turn, so they are grouped once. */
export function findingBy(charactersOf: (effect: Effect) => string[]) {
  const groupsOf = memoized((effects: Game['effects']) => {
    const groups = new Map<string, Effect[]>();
    for (const effect of effects) {
      for (const id of charactersOf(effect)) {
        if (!groups.get(id)?.push(effect)) groups.set(id, [effect]);
      }
    }
    return groups;
  });
  return ({ effects }: Game, characterId: string): readonly Effect[] =>
    effects.length > FEW_EFFECTS
      ? (groupsOf(effects).get(characterId) ?? [])
      : effects.filter((effect) => charactersOf(effect).includes(characterId));
}

export const castBy = findingBy(({ casterId }) => [casterId]);

export const borneBy = findingBy(bearersOf);

export const maintainedBy = (game: Game, casterId: string) =>
  castBy(game, casterId).filter(({ upkeep }) => upkeep);

export const ENDINGS = [
  'dropped',
  'dismissed',
  'lapsed',
  'distracted',
  'helpless',
  'unlinked',
  'expired',
  'scene',
  'replaced',
  'resisted',
  'woken',
  'broken',
  'removed',
] as const;
export type Ending = (typeof ENDINGS)[number];
