import { describe, expect, test } from 'vitest';
import { CREATURES, creatureNamed } from '../../shared/game/content/creatures/creature-list.ts';
import { listedTrait } from '../../shared/game/content/creatures/find-trait.ts';
import { TEMPLATES } from '../../shared/game/content/creatures/template-list.ts';
import { readFeat } from '../../shared/game/content/feats/find-feat.ts';
import { carriedWeapons } from '../../shared/game/content/gear/gear.ts';
import { sum } from '../../shared/game/model/roll.ts';
import { levelOf, type Sheet } from '../../shared/game/model/sheet.ts';
import { HERO_ROLES, SAVES } from '../../shared/game/model/terms.ts';
import { sheet as sheetSchema } from '../../shared/game/rules/input/sheet-schema.ts';
import { withTemplate } from '../../shared/game/rules/sheets/templates.ts';
import { bonusPartsOf } from '../../shared/game/rules/totals/basis.ts';
import { DEFENSES, defenseParts } from '../../shared/game/rules/totals/defense.ts';
import { atRest, hasTrait } from '../../shared/game/rules/totals/modifiers.ts';
import { sizeOf, speedOf } from '../../shared/game/rules/totals/movement.ts';
import { attackParts, damageBasis, strikeWith } from '../../shared/game/rules/totals/strikes.ts';
import { minionSheet, READY_MINIONS } from '../../shared/game/topics/characters/ready-minions.ts';
import { quickVillain } from '../../shared/game/topics/characters/villain.ts';
import { bosun, cook, goran, kana, npcsMadeIn } from './company.ts';
import { attack, blow, cast, edit, failed, fight, finish, made, on } from './moves.ts';
import { at, put } from './on-map.ts';
import { given, PLAYER, type Move } from './scene.ts';

const MINIONS = READY_MINIONS.map((minion) => minionSheet(minion, 3));
const SHELF = [...CREATURES, ...MINIONS, ...HERO_ROLES.map((role) => quickVillain(role, 20, 'imperial'))];

const [beast = ''] = npcsMadeIn(given().table.seq + 1);
const meet = (template: string, id: string, ...moves: Move[]) =>
  given(
    { type: 'CreateCharacter', sheet: withTemplate(creatureNamed(id), template) },
    { type: 'RevealCharacter', characterIds: [beast] },
    edit(goran, { attack: 30, weapons: [{ weapon: 'club' }, { weapon: 'spear' }] }),
    ...moves,
  );

/** As a stat block has them. */
function totalsOf(sheet: Sheet) {
  const character = atRest(sheet);
  const total = (check: string) => sum(bonusPartsOf(character, check));
  return {
    guard: DEFENSES.slice(0, 2).map((kind) => sum(defenseParts(character, kind))),
    saves: SAVES.map(total),
    moves: [total('maneuver'), total('initiative'), speedOf(character)],
    weapons: carriedWeapons(sheet).map(
      (weapon) =>
        `${weapon.name} ${sum(attackParts(character, strikeWith(weapon)))}/${sum(damageBasis(character, weapon).parts)}`,
    ),
  };
}

describe('Q4: every template, on everything on the shelf', () => {
  test.each(TEMPLATES)('$id gives a valid sheet, and leaves the old one as it was', ({ id, type }) => {
    for (const base of SHELF) {
      const before = JSON.stringify(base);
      const sheet = withTemplate(base, id);
      expect(JSON.stringify(base)).toBe(before);
      expect(sheetSchema.parse(JSON.parse(JSON.stringify(sheet))), sheet.name).toStrictEqual(sheet);
      expect([levelOf(sheet), sizeOf(sheet)]).toEqual([levelOf(base), sizeOf(base) ?? 'medium']);
      expect(sheet.feats?.filter((feat) => !readFeat(feat))).toEqual([]);
      expect(sheet.traits?.filter(({ trait }) => !listedTrait(trait))).toEqual([]);
      const names = carriedWeapons(sheet).map((weapon) => weapon.id);
      expect(new Set(names).size, sheet.name).toBe(names.length);
      if (!type) continue;
      const immunities = (['critical', 'will', 'fortitude', 'non-lethal'] as const).map((to) =>
        hasTrait(atRest(sheet), `immune:${to}`),
      );
      expect([sheet.mind, sheet.abilities?.con, ...immunities]).toEqual(['none', 0, true, true, true, true]);
      expect(hasTrait(atRest(sheet), 'spirit')).toBe(false);
    }
  });

  test.each(TEMPLATES)('$id can be put on a sheet that has it already', ({ id }) => {
    const twice = withTemplate(withTemplate({ name: 'x'.repeat(80), levels: {} }, id), id);
    expect(sheetSchema.safeParse(twice).error).toBeUndefined();
  });

  test('an unknown one is an error', () => {
    expect(() => withTemplate(creatureNamed('ape'), 'mummy')).toThrow(/template "mummy"/);
  });
});

describe('Q4: totals', () => {
  // Saves are Fortitude, Reflex, Will and Toughness. Moves are maneuver, initiative and speed.
  test.each([
    ['skeleton', 'ape', [12, 15], [1, 4, 4, 3], [5, 7, 30], ['Fists 5/5', 'Bite 5/5', 'Claw 5/4']],
    ['zombie', 'ape', [12, 13], [1, 2, 4, 4], [6, 1, 30], ['Fists 3/6', 'Bite 3/6', 'Slam 3/6']],
    ['ghost', 'ape', [14, 16], [4, 6, 3, 0], [6, 2, 30], ['Touch 5/4']],
    ['clockwork', 'ape', [13, 14], [4, 5, 2, 7], [8, 1, 30], ['Fists 4/7', 'Bite 4/7']],
    ['weretiger', 'ape', [13, 17], [9, 8, 6, 7], [12, 4, 30], ['Fists 7/11', 'Bite 7/11', 'Claw 7/10']],
    ['skeleton', 'giant-dragonfly', [12, 15], [2, 5, 5, 6], [5, 11, 25], ['Bite 5/5', 'Claw 5/4']],
  ])('%s %s', (template, id, guard, saves, moves, weapons) => {
    expect(totalsOf(withTemplate(creatureNamed(id), template))).toEqual({ guard, saves, moves, weapons });
  });

  test.each([
    ['diminutive', -4, -1],
    ['large', 2, 3],
    ['gargantuan', 4, 6],
    ['colossal', 6, 8],
  ] as const)('a %s skeleton’s claw deals %i, and a zombie’s slam %i', (size, ...damage) => {
    const base: Sheet = { name: 'Blob', levels: { creature: 2 }, size };
    expect(['skeleton', 'zombie'].map((id) => withTemplate(base, id).weapons?.[0]?.damage)).toEqual(damage);
  });

  test('base Defense is never above Dodge', () => {
    expect(totalsOf(withTemplate(creatureNamed('assassin-vine'), 'zombie')).guard).toEqual([10, 10]);
  });

  test('a minion keeps to the chart', () => {
    for (const minion of MINIONS) {
      const { guard, saves } = totalsOf(minion);
      expect(totalsOf(withTemplate(minion, 'zombie'))).toMatchObject({ guard, saves });
    }
  });

  test('a villain’s skeleton fights as the undead do, with no powers, and a lich keeps them', () => {
    const warrior: Sheet = {
      name: 'Captain',
      levels: { warrior: 8 },
      abilities: { dex: 1 },
      armour: 'leather',
      feats: ['armour-training'],
    };
    expect(totalsOf(withTemplate(warrior, 'skeleton'))).toMatchObject({
      guard: [14, 16],
      saves: [2, 4, 6, 6],
      weapons: ['Claw 6/1'],
    });
    const witch = quickVillain('adept', 8, 'pirate');
    expect(['skeleton', 'lich'].map((id) => withTemplate(witch, id).powers)).toEqual([
      undefined,
      witch.powers,
    ]);
  });

  test('what rests on Str rises with it, and a skeleton swallows no one', () => {
    const traitsOf = (template: string) => withTemplate(creatureNamed('tyrannosaurus'), template).traits;
    expect(traitsOf('clockwork')).toContainEqual({ trait: 'swallow-whole', amount: 15, difficulty: 9 });
    expect(traitsOf('skeleton')?.map(({ trait }) => trait)).not.toContain('swallow-whole');
  });
});

describe('Q4: in play', () => {
  const strike = (weapon: string, dice = {}) => attack(goran, beast, { weapon, dice });

  test('a skeleton turns a spear, and not a club', () => {
    const skeleton = meet('skeleton', 'ape');
    skeleton.when(strike('club')).gives('Attacked', made('attack'), made('toughness', 23, 17));
    skeleton.when(strike('spear')).gives('Attacked', made('attack'), made('toughness', 25, 18));
  });

  test('a zombie has one action, and is destroyed where the living would be dying', () => {
    const zombie = meet('zombie', 'ape', fight(beast, goran));
    zombie
      .given(attack(beast, goran, { weapon: 'slam' }))
      .when({ type: 'TakeAction', characterId: beast, action: 'move' })
      .isRefused(/no action left/);
    expect(zombie.given(blow(beast, 30, true)).card(beast).dead).toBe(true);
  });

  test('a ghost is struck only by powers and supernatural weapons, and those half the time', () => {
    const ghost = meet('ghost', 'ape');
    const passes = { type: 'Unaffected', why: 'untouched' } as const;
    const face = (die: number) => ({ [`check:${beast}`]: die });
    ghost.when(strike('club')).gives('Attacked', made('attack'), passes);
    const armed = ghost.given(edit(goran, { feats: ['supernatural-weapon'] }));
    armed.when(strike('club', face(11))).gives('Attacked', made('attack'), made('check'), passes);
    armed
      .when(strike('club', face(10)))
      .gives('Attacked', made('attack'), failed('check'), made('toughness'));
    const blast = ghost.when(cast('elemental-blast', { ...on(beast), element: 'fire', dice: face(1) }));
    expect(blast.entry.events).toContainEqual(
      expect.objectContaining({ name: 'toughness', characterId: beast }),
    );
  });

  test('a ghost’s touch is cold and passes armour, and only animals flee its aura', () => {
    const ghost = meet(
      'ghost',
      'ape',
      edit(goran, { armour: 'breastplate' }),
      edit(cook, { mind: 'animal' }),
    );
    ghost
      .when(attack(beast, goran, { weapon: 'touch' }))
      .gives('Attacked', made('attack'), made('toughness', 20, 19));
    ghost
      .when({ type: 'UseTrait', characterId: beast, trait: 'unnatural-aura', ...on(bosun, cook) })
      .gives('TraitUsed', { type: 'ConditionBegan', characterId: cook, key: 'panicked' });
  });

  test('only a power’s fire reaches clockwork', () => {
    const outcome = (element: 'fire' | 'cold') =>
      meet('clockwork', 'ape')
        .when(cast('elemental-blast', { ...on(beast), element }))
        .entry.events.at(-1);
    expect([outcome('cold'), outcome('fire')]).toMatchObject([{ why: 'immune' }, { name: 'toughness' }]);
  });

  describe('clockwork bursts when it would be disabled', () => {
    const breaks = blow(beast, 24, true);
    const onMap: Move[] = [
      { type: 'SetMap', width: 300, height: 100 },
      put(beast, at(50)),
      put(goran, at(60)),
      put(kana, at(70)),
    ];

    test('on all within 10 ft on the map', () => {
      const { entry } = meet('clockwork', 'ape', ...onMap).when(breaks);
      expect(entry.events.slice(2, 7)).toMatchObject([
        { type: 'Died' },
        { type: 'ThroesBegan' },
        { type: 'AreaPlaced' },
        { kind: 'reflex', characterId: goran, against: [['base', 17]] },
        { kind: 'toughness', characterId: goran },
      ]);
      expect(JSON.stringify(entry.events)).not.toContain(`"${kana}"`);
    });

    test('and with no map, the GM is told to deal it', () => {
      expect(meet('clockwork', 'ape').when(breaks).feed(PLAYER)?.text).toContain(
        'death throes strike all within 10 ft. The GM deals',
      );
    });
  });

  test('W4: Imbue Unlife raises skeletons and zombies, who count against one limit', () => {
    const raise = (choice: string) => [
      cast('imbue-unlife', { choice, dice: { resilience: 20, check: 20 } }),
      finish(),
    ];
    const first = given(...raise('zombies'));
    const second = first.given(...raise('mindless'));
    expect([first.made.length, second.made.length]).toEqual([20, 6]);
    expect(hasTrait(atRest(first.card(first.made[0]).sheet), 'one-action')).toBe(true);
    expect(second.card(second.made[0]).sheet).toMatchObject({
      name: "Kana's skeleton 1",
      weapons: [{ name: 'Claw' }],
    });
  });
});
