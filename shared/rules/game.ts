import { own } from '../own.ts';
import type { Character } from './characters/character.ts';
import type { Edition } from './damage/tracks.ts';
import type { Power } from './powers/power.ts';
import type { Combat } from './turns/combat.ts';
import type { Effect } from './upkeep/effect.ts';

/** All that the rules know. Seats, owners and secrets belong to the table around it. */
export interface Game {
  edition: Edition;
  /** Oldest first. */
  characters: Record<string, Character>;
  effects: Record<string, Effect>;
  homemade: Power[];
  scene: number;
  /** This scene's casts of powers that limit trying again (P15), by `tryKey`. */
  tries: Record<string, number>;
  combat: Combat | null;
  /** The rounds of all finished fights, so that durations run on from one fight to the next. */
  roundsFought: number;
}

export const NEW_GAME: Game = {
  edition: 'track',
  characters: {},
  effects: {},
  homemade: [],
  scene: 1,
  tries: {},
  combat: null,
  roundsFought: 0,
};

/** For what a decider has checked or an event vouches for: a miss is a bug, or an unsound log. */
export function present<Value>(value: Value | null | undefined, what: string): Value {
  if (value === undefined || value === null) throw new Error(`there is no ${what}`);
  return value;
}

export const characterOf = (game: Game, id: string) => present(own(game.characters, id), 'such character');

export const effectOf = (game: Game, id: string) => present(own(game.effects, id), 'such lasting power');

/** The round, counted over all fights. Outside combat, the next one to be fought. */
export const clock = (game: Game) => game.roundsFought + (game.combat?.round ?? 1);
