import { memoized } from '../../memoized.ts';
import { own } from '../../own.ts';
import { required } from '../../required.ts';
import type { Character } from './character.ts';
import type { Combat } from './combat.ts';
import type { Effect } from './effect.ts';
import type { MapView } from './map.ts';
import type { Power } from './power.ts';
import type { Sheet } from './sheet.ts';
import type { Edition } from './tracks.ts';

export interface Copies {
  sheet: Sheet;
  count: number;
}

/** One meeting of the group. */
export interface Session {
  title?: string;
  /** The day on the GM's calendar, as `2026-12-31`. */
  date?: string;
  /** Its first entry, and the scene and round that were being played then. */
  from: number;
  scene: number;
  sceneName?: string;
  round?: number;
}

/** All that the rules know. Seats, owners and secrets belong to the table around it. */
export interface Game {
  edition: Edition;
  /** Oldest first. */
  characters: Record<string, Character>;
  /** Oldest first. A list, since V8 would make a new shape of a record for each id, and every id is new. */
  effects: Effect[];
  homemade: Power[];
  scene: number;
  sceneName: string | null;
  scenePicture: string | null;
  map: MapView | null;
  /** Oldest first. The last is the one being played. */
  sessions: Session[];
  /** This scene's casts of powers that limit trying again (P15), by `tryKey`. */
  tries: Record<string, number>;
  /** An NPC has spent Conviction in this scene (V4). */
  isClimactic: boolean;
  combat: Combat | null;
  /** The rounds of all finished fights and of time that was let pass, so that durations run on from one to the next. */
  roundsFought: number;
  /** What topics keep for themselves, each under the name of its `topicState`. */
  topics: Record<string, unknown>;
}

export const SHARED_START: Omit<Game, 'topics'> = {
  edition: 'track',
  characters: {},
  effects: [],
  homemade: [],
  scene: 1,
  sceneName: null,
  scenePicture: null,
  map: null,
  sessions: [{ from: 1, scene: 1 }],
  tries: {},
  isClimactic: false,
  combat: null,
  roundsFought: 0,
};

export const characterOf = (game: Game, id: string) => required(own(game.characters, id), 'such character');

/** Up to this many lasting powers are searched more quickly than they are indexed. */
export const FEW_EFFECTS = 16;

/** Indexed once, since every condition at a crowded table may ask after each command (G9). */
const effectsById = memoized((effects: Effect[]) => new Map(effects.map((effect) => [effect.id, effect])));

export const findEffect = ({ effects }: Game, id: string) =>
  effects.length > FEW_EFFECTS ? effectsById(effects).get(id) : effects.find((effect) => effect.id === id);

export const effectOf = (game: Game, id: string) => required(findEffect(game, id), 'such lasting power');

/** The round, counted over all fights. Outside combat, the next one to be fought. */
export const clock = (game: Game) => game.roundsFought + (game.combat?.round ?? 1);
