import type { Character } from './character.ts';
import type { Game } from './game.ts';

export const ACTIONS = ['move', 'standard', 'full-round'] as const;
export type Action = (typeof ACTIONS)[number];

/** One place in the order: a character, or a group of minions (T1). */
export interface Place {
  characterIds: string[];
  initiative: number;
  bonus: number;
}

export interface Combat {
  /** The seq of the entry that started it. */
  id: number;
  round: number;
  order: Place[];
  /** The index in `order` of the place that is acting, or -1 before the round's first turn. */
  turn: number;
  /** The actions taken this round. A correction may give the turn back to someone, but not their actions. */
  taken: { characterId: string; action: Action }[];
  /** Whose turn has ended this round. */
  ended: string[];
  /** Whose turn a correction passed over this round. It is still to come. */
  owed: string[];
  /** Who will lose their next turn to a new mark (T4). */
  reeling: string[];
  /** Who has lost this one. */
  lost: string[];
  /** Who has spent Conviction this round. */
  spentConviction: string[];
}

export const placeOf = (combat: Pick<Combat, 'order'>, characterId: string) =>
  combat.order.findIndex((place) => place.characterIds.includes(characterId));

export const isFighting = ({ combat }: Game, characterId: string) =>
  !!combat && placeOf(combat, characterId) >= 0;

export const actingIn = (combat: Combat): readonly string[] => combat.order[combat.turn]?.characterIds ?? [];

/** T2, T4: the actions that a character may still take in their turn. */
export function actionsLeft(combat: Combat, { id, damage }: Character): Action[] {
  if (combat.lost.includes(id)) return [];
  const taken = combat.taken.filter((each) => each.characterId === id).map((each) => each.action);
  const hampered = damage.wounded + damage.staggered + damage.disabled > 0;
  if (taken.length === 0) return hampered ? ['move', 'standard'] : [...ACTIONS];
  if (hampered || taken.length > 1 || taken[0] === 'full-round') return [];
  return taken[0] === 'move' ? ['move', 'standard'] : ['move'];
}
