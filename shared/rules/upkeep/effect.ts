import type { PowerSave } from '../characters/terms.ts';
import type { Game } from '../game.ts';
import { idsOf } from '../mentions.ts';
import type { Duration, Upkeep } from '../powers/power.ts';

/** A character, or anything else that the story has a word for: a door, the captain's parrot. */
export interface Target {
  characterId?: string;
  label?: string;
}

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
  /** What a fresh save is rolled against (N4). */
  save?: { kind: PowerSave; difficulty: number };
  /** The round on the game's clock in which it runs out (M7). */
  until?: number;
  /** Whether this turn's Concentration has been paid for. */
  paid: boolean;
}

export const targetKey = ({ characterId, label = '' }: Target) => characterId ?? `"${label.toLowerCase()}"`;

export const includesTarget = (targets: readonly Target[], target: Target) =>
  targets.some((each) => targetKey(each) === targetKey(target));

export const bareTarget = ({ characterId, label }: Target): Target =>
  characterId === undefined ? { label } : { characterId };

/** The characters that an effect is on. One with no targets is on its caster. */
export const bearersOf = ({ targets, casterId }: Effect) => (targets.length ? idsOf(targets) : [casterId]);

export const maintainedBy = (game: Game, casterId: string) =>
  Object.values(game.effects).filter((effect) => effect.upkeep && effect.casterId === casterId);

export const sleepsOn = (game: Game, characterId: string) =>
  Object.values(game.effects).filter(
    (effect) => effect.power === 'sleep' && includesTarget(effect.targets, { characterId }),
  );
