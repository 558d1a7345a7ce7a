import { idOf } from '../../../english.ts';
import { listedWeapon } from '../../content/gear/weapon-list.ts';
import type { Sheet, SheetChanges } from '../../model/sheet.ts';
import { ARMOUR_IDS, SHIELD_IDS } from '../../model/terms.ts';

/** What having an item changes on a sheet: a weapon, the armour, the shield, or else the gear. */
export function withItem(
  { weapons = [], gear = [] }: Pick<Sheet, 'weapons' | 'gear'>,
  item: string,
): SheetChanges {
  const id = idOf(item);
  const weapon = listedWeapon(id);
  const armour = ARMOUR_IDS.find((each) => each === id);
  const shield = SHIELD_IDS.find((each) => `${each}-shield` === id);
  if (weapon?.cost) return { weapons: [...weapons, { weapon: weapon.id }] };
  return armour ? { armour } : shield ? { shield } : { gear: [...gear, item] };
}

/** H9: what a purchase takes off Wealth. */
export function wealthLost(wealth: number, cost: number): number {
  const over = cost - wealth;
  return (over > 15 ? 3 : over > 10 ? 2 : Number(over > 0)) + Number(cost >= 15);
}
