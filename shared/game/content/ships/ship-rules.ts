// The numbers of Y2 to Y4.
import type { GunType, Leak, Station, Track } from '../../model/ship.ts';

/** `hands` is the crew that one gun needs, and `increment` is in feet. */
export const GUNS: Record<GunType, { name: string; damage: number; hands: number; increment: number }> = {
  swivel: { name: 'swivel guns', damage: 6, hands: 1, increment: 20 },
  small: { name: 'small cannon', damage: 8, hands: 2, increment: 100 },
  medium: { name: 'medium cannon', damage: 12, hands: 3, increment: 100 },
  large: { name: 'large cannon', damage: 16, hands: 4, increment: 100 },
};

export const [WORST_QUALITY, BEST_QUALITY] = [-2, 2];

export const QUALITY_NAMES = ['rabble', 'poor', 'average', 'superior', 'expert'] as const;
const RELOAD_ROUNDS = [15, 12, 10, 8, 6] as const;

export const qualityName = (quality: number) => QUALITY_NAMES[quality - WORST_QUALITY] ?? 'rabble';
export const reloadRounds = (quality: number) => RELOAD_ROUNDS[quality - WORST_QUALITY] ?? RELOAD_ROUNDS[0];

/** A captain has a point of command for each of these levels that they have reached. */
export const COMMAND_LEVELS = [3, 6, 11, 16];

/** The Difficulties of the hull's save in each round, of helping with that save, and of stopping the leak for good. */
export const LEAKS: Record<Leak, { save: number; pump: number; mend: number }> = {
  minor: { save: 15, pump: 10, mend: 20 },
  major: { save: 25, pump: 15, mend: 30 },
};

/** `dead` is a mark that runs off the track. */
export const SHIP_MARKS = ['hurt', 'wounded', 'disabled', 'dying', 'dead'] as const;
export type ShipMark = (typeof SHIP_MARKS)[number];

export interface MarkRules {
  /** What it takes off the track's later saves. These add up. */
  toughness?: number;
  /** Of one track's marks, only the worst counts. */
  maneuver?: number;
  /** The percentage of the full crew that is lost. */
  crew?: number;
  /** The percentage of one side's guns that is lost. */
  guns?: number;
  leak?: Leak;
  /** The Difficulty of the crew's Will save to fight on. */
  will?: number;
  /** Who aboard is in danger: everyone who is `at` these places, or only one of them. */
  danger?: { at: Station[]; isOne?: boolean; isSplinters?: boolean };
}

export const MARK_RULES: Record<Track, Record<ShipMark, MarkRules>> = {
  hull: {
    hurt: {},
    wounded: {
      toughness: 1,
      crew: 10,
      danger: { at: ['deck', 'rigging', 'below'], isOne: true, isSplinters: true },
    },
    disabled: {
      toughness: 1,
      maneuver: 2,
      crew: 25,
      guns: 50,
      leak: 'minor',
      will: 15,
      danger: { at: ['below'] },
    },
    dying: {
      toughness: 1,
      maneuver: 4,
      crew: 50,
      guns: 100,
      leak: 'major',
      will: 20,
      danger: { at: ['deck', 'below'] },
    },
    dead: { crew: 90 },
  },
  rigging: {
    hurt: {},
    wounded: { toughness: 1, maneuver: 2, danger: { at: ['rigging'], isOne: true } },
    disabled: { maneuver: 4, crew: 10, will: 15, danger: { at: ['rigging'] } },
    dying: { maneuver: 6, crew: 25, will: 15, danger: { at: ['deck', 'rigging'] } },
    dead: { crew: 50 },
  },
};

/** Tokens that just touch are 5 ft apart (B2). This leaves a gap that a plank can cross. */
export const TOUCHING = 10;
