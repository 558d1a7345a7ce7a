import { invalid } from '../../engine/refusal.ts';
import { listed, titled } from '../../english.ts';
import { knownPower, ranksIn } from './numbers.ts';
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

/** P13: the prerequisite that a sheet lacks for a power, such as "Cure at 12 ranks". */
export function missingPrerequisite(
  homemade: readonly Power[],
  sheet: Sheet,
  { needs }: Power,
): string | undefined {
  if (!needs) return undefined;
  const { anyOf, ranks } = needs;
  if (anyOf.some((id) => knownPower(sheet, id) && (ranks === undefined || ranksIn(sheet, id) >= ranks))) {
    return undefined;
  }
  const names = anyOf.map((id) => powerName(homemade, id));
  return `${listed(names, 'or')}${ranks === undefined ? '' : ` at ${ranks} ranks`}`;
}

/** The elements that a sheet can blast with. */
export const elementsOf = (sheet: Sheet) =>
  ELEMENTS.filter((element) => sheet.powers?.some(({ power }) => listedPower(power)?.element === element));

/** Whether a cast at no one would be wasted. */
export const isAimed = ({ save, result }: PowerRules) => save !== undefined || result !== undefined;
