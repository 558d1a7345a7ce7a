// What things cost, and what buying and selling do to a sheet. The shop's screens use these too.
import { capitalise, titled } from '../../../english.ts';
import { freeName, withSuffix } from '../../../names.ts';
import { featName } from '../../content/feats/find-feat.ts';
import { readCount, withOneFewer } from '../../content/gear/gear-names.ts';
import { carriedWeapons, weaponFrom } from '../../content/gear/gear.ts';
import { costOfItem, listedWare, saleValueOf, type Ware } from '../../content/gear/ware-list.ts';
import type { CarriedWeapon, Sheet, SheetChanges, SupernaturalItem } from '../../model/sheet.ts';
import { craftWords } from '../../rules/wording/gear-wording.ts';

export interface Order extends Craft {
  item: string;
  cost?: number;
  service?: boolean;
  onHand?: boolean;
  holds?: Omit<SupernaturalItem, 'name'>;
}

export type Craft = Pick<CarriedWeapon, 'mastercraft' | 'hooked' | 'flashy' | 'holdOut'>;

/** H9: what a purchase takes off Wealth. */
export function wealthLost(wealth: number, cost: number): number {
  const over = cost - wealth;
  return (over > 15 ? 3 : over > 10 ? 2 : Number(over > 0)) + Number(cost >= 15);
}

/** Q1: a sale brings what it would cost to buy something at the sale's value. */
export const wealthGained = (wealth: number, cost: number) => wealthLost(wealth, saleValueOf(cost));

/** Wealth stops at 0, so someone who has none could buy such a thing time after time, and gain by every sale. */
export const isFreeToResell = (wealth: number, cost: number) =>
  saleValueOf(cost) >= 15 && wealthLost(wealth, cost) > wealth;

/** Q1: the most that something may cost, if a hero is to happen to have it. */
export const ON_HAND_UP_TO = 10;

/** Q3: the ways in which something can be mastercraft. */
export function craftsFor({ weapon, armour, shield }: Partial<Ware> = {}): (keyof Craft)[] {
  if (!weapon) return (armour ?? shield) ? ['mastercraft'] : [];
  const isPlain = weapon.class === 'simple' || weapon.class === 'martial';
  const isMelee = isPlain && !weapon.ranged;
  return [
    'mastercraft',
    ...(isMelee && !weapon.helps?.trip && !weapon.helps?.disarm ? (['hooked'] as const) : []),
    ...(isMelee ? (['flashy'] as const) : []),
    ...(isPlain && weapon.light ? (['holdOut'] as const) : []),
  ];
}

/** Q3: 3 more for each point of mastercraft, and for each property. */
const withCraft = (cost: number | undefined, { mastercraft = 0, hooked, flashy, holdOut }: Craft) =>
  cost === undefined
    ? undefined
    : cost + 3 * (mastercraft + [hooked, flashy, holdOut].filter(Boolean).length);

export const listedCostOf = (order: Order) =>
  order.holds ? costOfItem(order.holds) : withCraft(listedWare(order.item)?.cost, order);

/** What kind of service an order is for, if it is for one. */
export function serviceOf({ item, service, holds }: Order): Ware['service'] {
  const ware = listedWare(item);
  if (ware ?? holds) return ware?.service;
  const isBribe = /\bbrib(e|ing)\b/i.test(item);
  return (service ?? isBribe) ? (isBribe ? 'bribe' : 'service') : undefined;
}

export const mayBeOnHand = (order: Order, cost: number) =>
  (listedWare(order.item)?.section ?? 'Gear') === 'Gear' &&
  !order.holds &&
  !serviceOf(order) &&
  cost <= ON_HAND_UP_TO;

/** What an order is called, and what having it changes on a sheet. */
export function goodsOf(sheet: Sheet, order: Order): { name: string; changes: SheetChanges } {
  const { weapons = [], gear = [], items = [] } = sheet;
  const { item, holds, mastercraft, hooked, flashy, holdOut } = order;
  const ware = listedWare(item);
  const plain = ware?.name ?? item;
  const craft = { mastercraft, hooked, flashy, holdOut };
  const words = craftWords(craft);
  const name = words.length > 0 ? capitalise([...words, plain.toLowerCase()].join(' ')) : plain;
  if (holds) {
    const what = holds.power === undefined ? featName(holds.feat ?? '') : titled(holds.power);
    const own = freeName(
      ware?.holds ? withSuffix(`${plain} of ${what}`, '') : item,
      items.map((each) => each.name),
    );
    return { name: own, changes: { items: [...items, { ...holds, name: own }] } };
  }
  if (ware?.armour) return { name, changes: { armour: ware.armour, armourMastercraft: mastercraft ?? null } };
  if (ware?.shield) return { name, changes: { shield: ware.shield, shieldMastercraft: mastercraft ?? null } };
  if (!ware?.weapon) return { name, changes: { gear: [...gear, item === ware?.id ? name : item] } };
  if (words.length === 0) return { name, changes: { weapons: [...weapons, { weapon: ware.id }] } };
  // An attack names its weapon, so this one needs a name that a plain one lacks.
  const own = freeName(
    withSuffix(name.replace(/ \+\d/, ''), ''),
    carriedWeapons(sheet).map((each) => each.name),
  );
  const given = Object.fromEntries(Object.entries(craft).filter(([, value]) => value));
  return { name: own, changes: { weapons: [...weapons, { weapon: ware.id, name: own, ...given }] } };
}

/** Something on a sheet that could be sold. */
interface Belonging {
  name: string;
  count: number;
  ware?: Ware;
  /** What it would cost new, if that is listed. */
  cost?: number;
  /** The sheet's changes once it has gone. */
  without: SheetChanges;
}

const allBut = <Item>(list: readonly Item[], place: number) => list.filter((_, index) => index !== place);

export function belongingsOf(sheet: Sheet): Belonging[] {
  const { weapons = [], gear = [], items = [], armour, shield } = sheet;
  function one(id: string | undefined, without: SheetChanges, craft: Craft = {}, own?: string): Belonging {
    const ware = id === undefined ? undefined : listedWare(id);
    const words = own === undefined ? craftWords(craft).join(', ') : '';
    const name = withSuffix(own ?? ware?.name ?? '', words && ` (${words})`);
    return { name, count: 1, ware, cost: withCraft(ware?.cost, craft), without };
  }
  return [
    ...gear.flatMap((written, place) => {
      const { name, count } = readCount(written);
      // The number in "12 inch ruler" is no count.
      if (!listedWare(name)) return one(undefined, { gear: allBut(gear, place) }, {}, written);
      return count > 0 ? { ...one(name, { gear: withOneFewer(gear, place) }, {}, name), count } : [];
    }),
    ...weapons.flatMap((carried, place) => {
      const { base, name, natural } = weaponFrom(carried);
      const own = base === undefined || !listedWare(base) ? name : carried.name;
      return natural ? [] : one(base, { weapons: allBut(weapons, place) }, carried, own);
    }),
    ...(armour
      ? [one(armour, { armour: null, armourMastercraft: null }, { mastercraft: sheet.armourMastercraft })]
      : []),
    ...(shield
      ? [
          one(
            `${shield}-shield`,
            { shield: null, shieldMastercraft: null },
            { mastercraft: sheet.shieldMastercraft },
          ),
        ]
      : []),
    ...items.map((item, place) => ({
      name: item.name,
      count: 1,
      cost: costOfItem(item),
      without: { items: allBut(items, place) },
    })),
  ];
}
