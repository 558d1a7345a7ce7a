import type { Game } from './game.ts';
import type { OwnKey } from './terms.ts';

export const ACTIONS = ['move', 'standard', 'full-round'] as const;
export type Action = (typeof ACTIONS)[number];

export type RoundUse = 'surge' | 'stunt' | 'stance' | 'cleave' | 'deflect' | 'ordeal' | OwnKey;

/** One place in the order: a character, or a group of minions (T1). */
export interface Place {
  characterIds: string[];
  initiative: number;
  bonus: number;
  /** It has been moved beside another, whose initiative it took (A6). */
  isMoved?: boolean;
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
  /** B4: each character's latest move on the map this round. It came `after` so many of their actions. */
  moves: { characterId: string; feet: number; actions: number; isRun: boolean; after: number }[];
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
  /** Who had none as it began. */
  withoutConviction: string[];
  /** What each has done this round, of the things that are counted by the round. */
  used: { characterId: string; what: string }[];
  /** Who has not had a turn yet, and so is flat-footed (A5). */
  unready: string[];
  isSurpriseRound: boolean;
  /** Everyone has one action a turn, for as long as the topic that set this says. */
  isHurried: boolean;
}

export const placeOf = (combat: Pick<Combat, 'order'>, characterId: string) =>
  combat.order.findIndex((place) => place.characterIds.includes(characterId));

export const isFighting = ({ combat }: Game, characterId: string) =>
  !!combat && placeOf(combat, characterId) >= 0;

export const actingIn = (combat: Combat): readonly string[] => combat.order[combat.turn]?.characterIds ?? [];

/** Someone whose turn it is, to mark this place in the order by. */
export const actingNow = ({ combat }: Game) => (combat ? actingIn(combat)[0] : undefined);

/** A5: whether someone has yet to have a turn. A correction may have put them first, and left their turn to come. */
export const isUnready = (combat: Combat | null, characterId: string) =>
  !!combat?.unready.includes(characterId) &&
  !(combat.owed.includes(characterId) && placeOf(combat, characterId) < combat.turn);

export const actionsTakenBy = ({ taken }: Combat, characterId: string) =>
  taken.filter((each) => each.characterId === characterId).length;

export const usesThisRound = (combat: Combat | null, characterId: string, what: RoundUse) =>
  combat?.used.filter((each) => each.characterId === characterId && each.what === what).length ?? 0;
