import { invalid, rule, type Refusal } from '../../../engine/index.ts';
import { idOf, listed, titled } from '../../../english.ts';
import { memoized } from '../../../memoized.ts';
import type { CastRequest } from '../../model/casting.ts';
import { ELEMENTS, type Power } from '../../model/power.ts';
import type { Sheet } from '../../model/sheet.ts';
import { POWERS } from './power-list.ts';
import type { PowerRules } from './power-rules.ts';

const LISTED = new Map(POWERS.map((power) => [power.id, power]));

export const listedPower = (id: string) => LISTED.get(id);

/** A home-made power's tags come from the log, where they are any text. */
export const findPower = (homemade: readonly Power[], id: string) =>
  LISTED.get(id) ?? (homemade.find((power) => power.id === id) as PowerRules | undefined);

export const powerName = (homemade: readonly Power[], id: string) =>
  findPower(homemade, id)?.name ?? titled(id);

export const unknownPower = (id: string) =>
  id === idOf(id)
    ? invalid`This table has no power called ${titled(id)}.`
    : invalid`A power goes by its name in lower case with hyphens, such as mind-link, and "${id}" is not written so.`;

/** The elements that a sheet can blast with. */
export const elementsOf = (sheet: Sheet) =>
  ELEMENTS.filter((element) => sheet.powers?.some(({ power }) => listedPower(power)?.element === element));

/** Whether a cast at no one would be wasted. */
export const isAimed = ({ save, result, attack, heals, damage, on }: PowerRules) =>
  on === 'others' ||
  (on !== 'both' && result !== 'quench' && (save ?? result ?? attack ?? heals ?? damage) !== undefined);

const usesOf = memoized((power: PowerRules): PowerRules[] =>
  (power.uses ?? []).map((use) => ({ ...power, ...use, id: power.id, name: power.name, text: power.text })),
);

/** W1: a power as one of its uses has it. */
export const powerAs = (power: PowerRules, choice = power.usual): PowerRules =>
  (power.uses && usesOf(power)[power.uses.findIndex(({ id }) => id === choice)]) ?? power;

/** A power as a cast has it: by its use, and widened if the cast says so. */
export function powerAsCast(power: PowerRules, { choice, widen }: Pick<CastRequest, 'choice' | 'widen'>) {
  const used = powerAs(power, choice);
  return widen && used.widened ? { ...used, ...used.widened } : used;
}

export const rowFor = ({ table }: PowerRules, check: number) => table?.findLast(({ from }) => from <= check);

export function whyNoSuchUse({ name, uses }: PowerRules, choice?: string): Refusal | undefined {
  if (choice === undefined || uses?.some(({ id }) => id === choice)) return undefined;
  return uses
    ? rule`${name} has no use called ${titled(choice)}. Choose ${listed(
        uses.map((use) => use.name),
        'or',
      )}.`
    : rule`${name} has only one use, and so takes no choice.`;
}
