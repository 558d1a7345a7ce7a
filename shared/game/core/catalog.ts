import { invalid } from '../../engine/refusal.ts';
import { titled } from '../../english.ts';
import { POWERS } from './power-list.ts';
import { ELEMENTS, type Power, type PowerRules } from './power.ts';
import type { Sheet } from './sheet.ts';

const LISTED = new Map(POWERS.map((power) => [power.id, power]));

export const listedPower = (id: string) => LISTED.get(id);

export const findPower = (homemade: readonly Power[], id: string): PowerRules | undefined =>
  LISTED.get(id) ?? homemade.find((power) => power.id === id);

export const powerName = (homemade: readonly Power[], id: string) =>
  findPower(homemade, id)?.name ?? titled(id);

export const unknownPower = (id: string) =>
  invalid`There is no power "${id}". A power's id is its name in lower case with hyphens, such as mind-link.`;

/** The elements that a sheet can blast with. */
export const elementsOf = (sheet: Sheet) =>
  ELEMENTS.filter((element) => sheet.powers?.some(({ power }) => listedPower(power)?.element === element));

/** Whether a cast at no one would be wasted. */
export const isAimed = ({ save, result }: PowerRules) => save !== undefined || result !== undefined;
