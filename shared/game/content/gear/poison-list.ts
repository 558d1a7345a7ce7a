import { idOf } from '../../../english.ts';
import type { Dose } from '../../model/condition.ts';
import type { Sheet } from '../../model/sheet.ts';
import { finderOf, readCount } from './gear-names.ts';
import type { Weapon } from './weapon-list.ts';

/** The Fortitude save's Difficulty, the points that a failure costs, and the price. */
const GRADES = {
  simple: [11, 1, 5],
  moderate: [13, 2, 10],
  complex: [15, 3, 15],
  advanced: [18, 4, 20],
} as const;

/** What each way of giving it adds to the price. */
const ROUTES = { ingested: 0, inhaled: 3, injury: 3, contact: 5 };

export interface Poison {
  id: string;
  name: string;
  /** The Difficulty of the Wealth check that buys one dose. */
  cost: number;
  route: keyof typeof ROUTES;
  dose: Dose;
}

/** The game prices a poison by its parts and names none, so the names are Retcon's. */
function poison(
  name: string,
  grade: keyof typeof GRADES,
  route: Poison['route'],
  ability: 'str' | 'dex' | 'con',
  pace: 'slow' | 'fast' = 'slow',
): Poison {
  const [difficulty, points, price] = GRADES[grade];
  const cost = price + ROUTES[route] + (ability === 'con' ? 5 : 0) + (pace === 'fast' ? 3 : 0);
  return { id: idOf(name), name, cost, route, dose: { difficulty, ability, points, pace } };
}

/** Z2. A dose is on a sheet as gear of the same name. */
export const POISONS: readonly Poison[] = [
  poison('Spider Venom', 'simple', 'injury', 'dex', 'fast'),
  poison('Cobra Venom', 'moderate', 'injury', 'str', 'fast'),
  poison('Curare', 'complex', 'injury', 'dex', 'fast'),
  poison('Stonefish Venom', 'complex', 'injury', 'con', 'fast'),
  poison('Sea Snake Venom', 'advanced', 'injury', 'str', 'fast'),
  poison('Salamander Slime', 'simple', 'contact', 'str'),
  poison('Dart Frog Poison', 'advanced', 'contact', 'dex', 'fast'),
  poison('Poppy Smoke', 'moderate', 'inhaled', 'dex', 'fast'),
  poison('Oleander Smoke', 'complex', 'inhaled', 'con'),
  poison('Toadstool Powder', 'simple', 'ingested', 'str'),
  poison('Hemlock', 'moderate', 'ingested', 'con'),
  poison('Pufferfish Poison', 'advanced', 'ingested', 'con'),
];

export const isForWeapons = ({ route }: Poison) => route === 'injury' || route === 'contact';

/** Arrows, bolts, darts, javelins, knives, shuriken and the ninja's needles and claws. */
export const holdsPoison = ({ id, base = id }: Weapon) =>
  /bow|blowgun|dart|javelin|knife|shuriken|kakute|nekote/.test(base);

export const listedPoison = finderOf(POISONS);

/** For each line of gear, the poison that it has a dose of. */
export const dosesIn = ({ gear = [] }: Sheet) =>
  gear.map(readCount).map(({ name, count }) => (count > 0 ? listedPoison(name) : undefined));
