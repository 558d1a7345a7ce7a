/** What every contender's table holds: a GM, five players with a hero each, and three NPCs. */
export const NAMES = ['Kana', 'Lo', 'Tide', 'Goran', 'Mirei', 'Admiral', 'Bosun', 'Oracle'];
export const SEATS = 6;
export const GM = 0;

export const ownerOf = (character: number) => (character < SEATS - 1 ? character + 1 : GM);

/** Resilience fails 30% of the time, so about one command in fourteen is a rest. */
export const ADEPT = { level: 8, wis: 4, resilienceBonus: 4 };

/** Fatiguing, with a check, and nothing to keep up afterwards. */
export const POWER = 'fire-shaping';
export const KNOWN_POWERS = [POWER, 'wind-shaping', 'elemental-blast', 'mind-link', 'scrying', 'ward'];

/** It lasts the scene, and a second cast replaces the first. */
export const LASTING_POWER = 'enhance-ability';

export interface Point {
  x: number;
  y: number;
}

export const MAP_SIDE = 60;

/** Two rows, close enough that even the exhausted can walk up to anyone. */
export const STARTING_SPOTS = NAMES.map((_, character): Point =>
  ownerOf(character) === GM ? { x: 34, y: 12 + 3 * character } : { x: 26, y: 26 + 2 * character },
);

export interface Move {
  type:
    | 'cast'
    | 'rest'
    | 'attack'
    | 'check'
    | 'enhance'
    | 'shake'
    | 'say'
    | 'walk'
    | 'lay-map'
    | 'take-places'
    | 'end-turn'
    | 'start-fight'
    | 'end-scene'
    | 'rest-all';
  character: number;
  target?: number;
  to?: Point;
}

/** The simple cast, lasting powers that replace each other, or a night of fights. */
export type Game = 'casts' | 'lasting' | 'night';

export const WORDS = 'Hold the gangplank, and keep them off the powder!';

const GM_MOVES: Move['type'][] = [
  'rest',
  'shake',
  'lay-map',
  'take-places',
  'start-fight',
  'end-scene',
  'rest-all',
];

export const senderOf = ({ type, character }: Move) => (GM_MOVES.includes(type) ? GM : ownerOf(character));
