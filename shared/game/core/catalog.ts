import { invalid, rule, type Refusal } from '../../engine/refusal.ts';
import { listed, titled } from '../../english.ts';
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
export const isAimed = ({ save, result, attack, heals, damage, on }: PowerRules) =>
  on === 'others' ||
  (on !== 'both' && result !== 'quench' && (save ?? result ?? attack ?? heals ?? damage) !== undefined);

/** W1: a power as one of its uses has it. */
export function powerAs(power: PowerRules, choice = power.usual): PowerRules {
  const chosen = power.uses?.find(({ id }) => id === choice);
  return chosen ? { ...power, ...chosen, id: power.id, name: power.name, text: power.text } : power;
}

export const rowFor = ({ table }: PowerRules, check: number) => table?.findLast(({ from }) => from <= check);

export function whyNoSuchUse({ name, uses }: PowerRules, choice?: string): Refusal | undefined {
  if (choice === undefined || uses?.some(({ id }) => id === choice)) return undefined;
  return uses
    ? rule`${name} has no use "${choice}". Choose ${listed(
        uses.map(({ id }) => id),
        'or',
      )}.`
    : rule`${name} has only one use, and so takes no choice.`;
}
