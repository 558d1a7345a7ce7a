import { describe, expect, test } from 'vitest';
import { listedWare, WARES } from '../../shared/game/content/gear/ware-list.ts';
import type { SheetChanges } from '../../shared/game/model/sheet.ts';
import { goran, kana } from './company.ts';
import { act, bonusOf, check } from './heroes.ts';
import { edit, failed, fight, made, type Options } from './moves.ts';
import { given, PLAYER } from './scene.ts';

const having = (sheet: SheetChanges) => given(edit(goran, sheet));
const shop = (item: string, options?: Options<'Buy'>) => act('Buy', { item, ...options });
const sell = (item: string, options?: Options<'Sell'>) => act('Sell', { item, ...options });

describe('Q1: prices', () => {
  test('each thing in the shop is found by its id and by each of its names, and by no other’s', () => {
    for (const ware of WARES)
      for (const name of [ware.id, ware.name, ...(ware.otherNames ?? [])])
        expect(listedWare(name), name).toBe(ware);
  });

  test.each([
    ['Rope, silk (50 ft.)', 9],
    ['lanterns', 8],
    ['Studded Leather Armor', 18],
    ['dagger', 7],
    ['Bribe a ship’s officer', 10],
    ['Small ship', 32],
    ['War junk', 40],
    ['Sextant', undefined],
  ])('"%s" costs %s', (name, cost) => {
    expect(listedWare(name)?.cost).toBe(cost);
  });

  test('every thing can be bought and sold again, and no service leaves anything', () => {
    const rich = having({ wealth: 100 });
    for (const { id, name, service, holds } of WARES) {
      const bought = rich.given(shop(id, { holds: holds && { ...holds, power: 'cure' } }));
      const isKept = bought.entry.events.some(({ type }) => type === 'SheetChanged');
      expect(isKept, id).toBe(service === undefined);
      if (isKept) bought.given(sell(holds ? `${name} of Cure` : id));
    }
  });

  test('a bribe costs Wealth, and one that falls short is -5 with whoever was offered it', () => {
    const paid = given()
      .when(shop('bribe-tough', { dice: { check: 2 } }))
      .gives('PurchaseTried', made('check', 7, 7), 'WealthChanged');
    expect(paid.feed()?.headline).toBe('Goran pays a bribe to a tough.');
    const short = given(shop('Bribe the harbourmaster', { cost: 12, dice: { check: 2 } }));
    expect(bonusOf(short, check('bluff'))).toBe(0);
    expect(bonusOf(short, check('bluff', { switches: ['bribe-fell-short'] }))).toBe(-5);
  });

  test('what is not listed can be a service too', () => {
    given()
      .when(shop('A haircut', { cost: 2, service: true }))
      .gives('PurchaseTried');
    given()
      .when(shop('rope', { service: true }))
      .isRefused('Hempen rope is a thing, and not a service.');
  });

  test('taking 20 stands for the die', () => {
    given()
      .when(shop('spyglass', { take: 20, dice: { check: 1 } }))
      .gives('PurchaseTried', made('check', 25, 25), 'SheetChanged', { type: 'WealthChanged', to: 1 });
  });

  test('having an everyday thing on hand is -10, even in a fight, and costs nothing', () => {
    const scene = given(fight(goran));
    scene.when(shop('tent', { onHand: true })).gives('PurchaseTried', made('check', 15, 9));
    scene
      .when(shop('tent', { onHand: true, dice: { check: 13 } }))
      .gives('PurchaseTried', failed('check', 8, 9));
    scene.when(shop('smoke-grenade', { onHand: true })).isRefused(/^Only an everyday thing/);
  });
});

describe('Q1: selling', () => {
  test.each([
    ['Hooded lantern', 5],
    ['Tent', 6],
    ['Spyglass', 9],
  ])('a %s brings a Wealth of 5 to %i', (item, wealth) => {
    expect(
      having({ wealth: 5, gear: [item] })
        .given(sell(item))
        .card(goran).sheet,
    ).toMatchObject({ wealth, gear: [] });
  });

  test('sells one at a time, and not what is gone, unpriced or part of the body', () => {
    const scene = having({ gear: ['2 tents', '12 inch ruler'], weapons: [{ name: 'Claw', natural: true }] });
    expect(scene.given(sell('tent')).card(goran).sheet.gear).toEqual(['tents', '12 inch ruler']);
    scene.given(sell('tent'), sell('tent')).when(sell('tent')).isRefused('Goran has no Tent to sell.');
    scene.when(sell('Claw', { cost: 9 })).isRefused('Goran has no Claw to sell.');
    scene.when(sell('12 inch ruler')).isRefused(/^Give what 12 inch ruler would cost new/, 'invalid');
    scene
      .given(fight(goran))
      .when(sell('tent'))
      .isRefused(/until the fight is over/);
  });

  test('with the sheets locked, a player cannot write in something to sell, or name its price', () => {
    const locked = given(edit(kana, { gear: ['Tent'] }), { type: 'ChangeSettings', lockedSheets: true });
    const asKana = { characterId: kana, by: PLAYER };
    const write = (...gear: string[]) => act('UpdateCharacter', { ...asKana, sheet: { gear } });
    locked.given(write('Tent', 'Rope', 'A love letter'), sell('tent', asKana));
    for (const move of [
      write('Tent x2'),
      sell('tent', { ...asKana, cost: 90 }),
      shop('9 spyglasses', { ...asKana, cost: 0 }),
      shop('Relic', { ...asKana, holds: { feat: 'tough' } }),
    ])
      locked.when(move).isRefused(/locked the sheets/, 'forbidden');
  });

  test('with the sheets locked, a player with no Wealth to lose cannot stock up on what always sells', () => {
    const locked = given(edit(kana, { wealth: 0 }), { type: 'ChangeSettings', lockedSheets: true });
    const order = { characterId: kana, by: PLAYER, take: 20 } as const;
    locked.when(shop('studded-leather', order)).isRefused(/more Wealth than you have/, 'forbidden');
    locked.given(
      shop('tent', order),
      shop('repairs', order),
      edit(kana, { wealth: 3 }),
      shop('studded-leather', order),
    );
  });
});

describe('Q3: buying', () => {
  test('mastercraft adds 3 for each point and property, and the weapon is told from a plain one', () => {
    const scene = given(shop('club'), shop('club', { mastercraft: 2, hooked: true }));
    expect(scene.entry.events[0]).toMatchObject({ cost: 13 });
    expect(scene.card(goran).sheet.weapons?.[1]).toEqual({
      weapon: 'club',
      name: 'Mastercraft hooked club',
      mastercraft: 2,
      hooked: true,
    });
    expect(scene.given(sell('Mastercraft hooked club')).entry.events[0]).toMatchObject({ value: 10 });
    scene.when(shop('flail', { hooked: true })).isRefused('Flail cannot be hooked.');
  });

  test('plain armour does not keep the mastercraft of what it replaces', () => {
    const { sheet } = having({ armour: 'cord', armourMastercraft: 2 }).given(shop('leather')).card(goran);
    expect([sheet.armour, sheet.armourMastercraft]).toEqual(['leather', undefined]);
  });

  test('a potion costs 6, and 1 more for each 5 of its bonus', () => {
    const potion = shop('potion', { holds: { power: 'cure', charges: 1, bonus: 10 } });
    const scene = given(potion, potion);
    expect(scene.entry.events[0]).toMatchObject({ cost: 8 });
    expect(scene.card(goran).sheet.items?.map(({ name }) => name)).toEqual([
      'Potion of Cure',
      'Potion of Cure 2',
    ]);
    scene.when(shop('potion')).isRefused('Say what the potion holds.', 'invalid');
  });
});
