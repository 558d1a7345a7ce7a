// Q3: an item that holds a feat, or a power.
import { isSameName } from '../../../names.ts';
import { parts, type Part } from '../../model/roll.ts';
import { keyAbilityPart, levelOf, type Sheet, type SupernaturalItem } from '../../model/sheet.ts';

export const itemNamed = ({ items }: Sheet, name?: string) =>
  name === undefined ? undefined : items?.find((item) => isSameName(item.name, name));

export const featsInItems = ({ items = [] }: Sheet) => items.flatMap(({ feat }) => feat ?? []);

/** What stands for ranks in its power, and is added to its check: its maker's bonus, or else its wielder's level. */
export const itemRankPart = (sheet: Sheet, { bonus }: SupernaturalItem): Part =>
  bonus === undefined ? ['level', levelOf(sheet)] : ['makers-bonus', bonus];

/** Its check is never rolled. This stands for the die. */
export const itemTakes = ({ charges }: SupernaturalItem) => (charges === undefined ? 5 : 10);

export function itemDifficultyParts(sheet: Sheet, item: SupernaturalItem): Part[] {
  const [key, amount] = itemRankPart(sheet, item);
  const own = item.bonus === undefined && sheet.levels.adept ? [keyAbilityPart(sheet)] : [];
  return parts(['base', 10], [`half-${key}`, Math.floor(amount / 2)], ...own);
}

/** A sheet's items after one is used. The last charge takes the item with it. */
export const withChargeSpent = ({ items = [] }: Sheet, { name }: SupernaturalItem) =>
  items.flatMap((item) => {
    if (item.name !== name || item.charges === undefined) return item;
    return item.charges > 1 ? { ...item, charges: item.charges - 1 } : [];
  });
