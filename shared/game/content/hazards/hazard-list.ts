import { own } from '../../../own.ts';
import type { Condition } from '../../model/condition.ts';
import { DAMAGE_TYPES, type DamageType } from '../../model/terms.ts';
import type { Trait } from '../../model/traits.ts';
import type { OF_HAZARDS } from '../conditions/hazard-conditions.ts';
import type { Damage } from '../conditions/outcome.ts';

/** Time is counted in rounds. */
export const [MINUTE, HOUR, DAY] = [10, 600, 14_400];

export type HazardId = keyof typeof OF_HAZARDS;

/** Z1: what a condition does to its bearer as time goes by. */
export interface Hazard {
  /** What its rolls are said to be against, and so what a Second Chance is chosen for. */
  kind: DamageType | 'heat' | 'ice' | 'smoke' | 'drowning' | 'thirst' | 'hunger' | 'grenade';
  /** The rounds from one test to the next. With 0 it has none, and only its condition's modifiers count. */
  every: number;
  /** The rounds that pass before the first, by the bearer's Con. */
  after?: (con: number) => number;
  /** With `rises`, it is 1 harder for each that came before. With no roll, every test is failed. */
  roll?: { kind: 'fortitude' | 'reflex' | 'con' | 'swim'; difficulty: number; rises?: boolean };
  /** What a failed test costs. The topic's `tolls.ts` has what each word does. */
  toll?: Damage | 'bruise' | 'fatigue' | 'cough' | 'stifle' | 'suffocate' | 'smother' | 'sink';
  /** Damage that comes whatever is rolled, every so many rounds. */
  harm?: Damage & { every: number };
  /** Its toll is paid once as it starts, with no roll. */
  strikesAtOnce?: boolean;
  /** A test that is passed ends it. */
  isEscaped?: boolean;
  /** It harms only the living, who have a Con and need air, food and warmth. */
  ofTheLiving?: boolean;
  /** False if the Endurance feat is no help against it, though it harms the living. */
  tiring?: false;
  /** It harms only those with this trait. */
  onlyFor?: Trait;
  /** Its marks do not heal while it lasts. */
  lingers?: boolean;
}

const ofTheLiving = true;
const FORTITUDE = { kind: 'fortitude', difficulty: 15, rises: true } as const;
const CON = { kind: 'con', difficulty: 10, rises: true } as const;

const damage = (bonus: number, type?: DamageType, lethal = true): Damage => ({ bonus, lethal, type });
const eachRound = (bonus: number, type: DamageType): Hazard => ({
  kind: type,
  every: 1,
  toll: damage(bonus, type),
  strikesAtOnce: true,
});
const heat = (every: number): Hazard => ({
  kind: 'heat',
  every,
  roll: FORTITUDE,
  toll: 'bruise',
  ofTheLiving,
});
const cold = (every: number): Hazard => ({
  kind: 'cold',
  every,
  roll: FORTITUDE,
  toll: 'fatigue',
  ofTheLiving,
});
const eachMinute = (type: DamageType, lethal = true) => ({
  harm: { ...damage(2, type, lethal), every: MINUTE },
});
const want = { roll: CON, toll: 'bruise', ofTheLiving, lingers: true } as const;
const NO_AIR: Hazard = {
  kind: 'drowning',
  after: (con) => 2 * MINUTE + 4 * con,
  every: 1,
  roll: CON,
  toll: 'smother',
  ofTheLiving,
};

export const HAZARDS: Record<HazardId, Hazard> = {
  burning: { ...eachRound(2, 'fire'), roll: { kind: 'reflex', difficulty: 15 }, isEscaped: true },
  smoke: { kind: 'smoke', every: 1, roll: FORTITUDE, toll: 'cough', tiring: false, ofTheLiving },
  'under-water': NO_AIR,
  'holding-breath': NO_AIR,
  choked: NO_AIR,
  suffocating: { kind: 'drowning', every: 1, toll: 'suffocate', ofTheLiving },
  'stale-air': { kind: 'drowning', after: () => 6 * HOUR, every: 15 * MINUTE, toll: 'stifle', ofTheLiving },
  rapids: {
    kind: 'water',
    every: 1,
    roll: { kind: 'swim', difficulty: 15 },
    toll: 'sink',
    harm: { ...damage(0, 'water', false), every: 1 },
  },
  'deep-water': {
    kind: 'water',
    every: MINUTE,
    roll: FORTITUDE,
    toll: damage(2, 'water'),
    tiring: false,
    ofTheLiving,
  },
  ice: { kind: 'ice', every: 0 },
  sunlight: { ...eachRound(2, 'fire'), onlyFor: 'burns-in-sunlight' },
  acid: eachRound(4, 'acid'),
  'in-acid': eachRound(20, 'acid'),
  boiling: eachRound(20, 'fire'),
  heat: heat(HOUR),
  'severe-heat': heat(10 * MINUTE),
  'extreme-heat': { ...heat(5 * MINUTE), ...eachMinute('fire') },
  cold: cold(HOUR),
  'severe-cold': cold(10 * MINUTE),
  'extreme-cold': { ...cold(MINUTE), ...eachMinute('cold') },
  'extreme-cold-in-furs': { ...cold(10 * MINUTE), ...eachMinute('cold', false) },
  thirst: { kind: 'thirst', after: (con) => (36 + 2 * con) * HOUR, every: HOUR, ...want },
  hunger: { kind: 'hunger', after: () => 3 * DAY, every: DAY, ...want },
};

/** Those that the GM gives. A chokehold comes of a pin. */
export const HAZARD_IDS = Object.keys(HAZARDS).filter((id) => id !== 'choked') as HazardId[];

/** A creature's or a power's condition can run in the same way. */
const RUNNING: Record<string, Hazard> = {
  ...HAZARDS,
  engulfed: eachRound(3, 'acid'),
  'whirled-about': eachRound(4, 'wind'),
};

/** The rules of a condition, if it runs with time. */
export function runningHazard({ key, wearsOff }: Pick<Condition, 'key' | 'wearsOff'>): Hazard | undefined {
  if (wearsOff)
    return { kind: 'grenade', every: 1, roll: { kind: 'fortitude', difficulty: wearsOff }, isEscaped: true };
  const hazard = own(RUNNING, key);
  return hazard?.every ? hazard : undefined;
}

/** The type of harm that resistance and immunity to a hazard go by. */
export const harmOf = ({ kind }: Hazard) =>
  kind === 'heat' ? 'fire' : DAMAGE_TYPES.find((each) => each === kind);
