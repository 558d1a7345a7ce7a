import { describe, expect, test } from 'vitest';
import { listedPoison } from '../../shared/game/content/gear/poison-list.ts';
import { pointsLost } from '../../shared/game/model/ability-loss.ts';
import type { SheetChanges } from '../../shared/game/model/sheet.ts';
import type { Ability } from '../../shared/game/model/terms.ts';
import { bosun, goran, kana, rex } from './company.ts';
import { act, conditionsOf } from './heroes.ts';
import { attack, cast, edit, END_SCENE, endTurn, fight, on, rounds, type Options } from './moves.ts';
import { given, PLAYER, type Move, type Scene } from './scene.ts';

const lower = (ability: Ability, points: number, options?: Options<'LowerAbility'>): Move => ({
  type: 'LowerAbility',
  characterId: goran,
  ability,
  points,
  ...options,
});
const restore = (ability: Ability, points: number): Move => ({
  type: 'RestoreAbility',
  characterId: goran,
  ability,
  points,
});
const poison = (id: string, options?: Options<'Afflict'>): Move => ({
  type: 'Afflict',
  characterId: goran,
  poison: id,
  ...options,
});
const day = (save = 1): Move => ({ type: 'PassTime', days: 1, dice: { [`save:${goran}`]: save } });
const lost = (scene: Scene, ability: Ability, id: string = goran) => pointsLost(scene.card(id), ability);
const keys = (scene: Scene, id: string = goran) => scene.card(id).conditions.map(({ key }) => key);
const NO_RECOVERY: Move = {
  type: 'EndScene',
  dice: { [`damage-recovery:${goran}`]: 1, [`damage-recovery:${kana}`]: 1 },
};
const WOUNDING = { dice: { [`toughness:${goran}`]: 14 } };

describe('ability damage', () => {
  test('Z2: it adds up, and lowers rolls and defenses, typed or not', () => {
    const scene = given(lower('dex', 1), lower('dex', 2), lower('dex', 1, { drain: true }));
    const [{ bonus, text } = {}] =
      scene.when({ type: 'RollCheck', characterId: goran, check: 'reflex' }).feed()?.rolls ?? [];
    expect([bonus, text]).toEqual([-4, expect.stringContaining('- ability damaged 3 - ability drained 1')]);
    const clumsy = given(lower('dex', 2, { characterId: kana }));
    expect(clumsy.preview(attack(kana, goran)).rolls[0]?.bonus).toBe(-2);
  });

  test('Z2: it lowers a power’s check and its save, and what a feat takes from the ability', () => {
    const dull = given(edit(kana, { feats: ['lucky'] }), lower('cha', 3, { characterId: kana }));
    expect(dull.card()).toMatchObject({ powerBonus: 14, saveDifficulty: 16 });
    expect(dull.preview(cast('cure', on(goran))).rolls.at(-1)?.bonus).toBe(
      (given()
        .preview(cast('cure', on(goran)))
        .rolls.at(-1)?.bonus ?? NaN) - 3,
    );
    const lucky = given(edit(goran, { abilities: { cha: 3 }, feats: ['lucky'] }), lower('cha', 2));
    expect(lucky.preview({ type: 'RollCheck', characterId: goran, check: 'will' }).rolls[0]?.bonus).toBe(1);
  });

  test('Z2: a recovery check heals a point of the worst, and a rest or a day one of each. Drain stays', () => {
    const weak = given(lower('str', 3), lower('wis', 2), lower('int', 1, { drain: true }));
    const left = (move: Move) => (['str', 'wis', 'int'] as const).map((each) => lost(weak.given(move), each));
    expect(left({ type: 'EndScene', dice: { [`damage-recovery:${goran}`]: 10 } })).toEqual([2, 2, 1]);
    expect(
      left({
        type: 'SpendConviction',
        characterId: goran,
        use: 'recover',
        dice: { [`damage-recovery:${goran}`]: 10 },
      }),
    ).toEqual([2, 2, 1]);
    expect([left(NO_RECOVERY), left({ type: 'Rest' }), left(day())]).toEqual([
      [3, 2, 1],
      [2, 1, 1],
      [2, 1, 1],
    ]);
    expect(left(restore('int', 5))).toEqual([3, 2, 0]);
    weak.when(restore('cha', 1)).isRefused('There is no lost Cha to give back.');
  });

  test('Z2: below -5, Str and Dex leave helpless, Con dying, and the mind unconscious until it is back', () => {
    expect(keys(given(lower('str', 5)))).toEqual(['ability-damaged']);
    expect(keys(given(lower('str', 6)))).toEqual(['ability-damaged', 'debilitated', 'prone']);
    expect(keys(given(lower('dex', 6), restore('dex', 1)))).toEqual(['ability-damaged']);
    expect(given(lower('con', 6)).marks(goran)).toEqual({ dying: 1 });
    const senseless = given(lower('wis', 7), { type: 'Rest' });
    expect([senseless, senseless.given({ type: 'Rest' })].map((each) => each.card(goran).conscious)).toEqual([
      false,
      true,
    ]);
  });

  test('Z2: the ready-made conditions are still only labels, and the unliving lose no Con', () => {
    const labelled = given(
      { type: 'ApplyCondition', characterId: goran, condition: 'debilitated' },
      lower('str', 1),
      restore('str', 1),
    );
    expect(keys(labelled)).toEqual(['debilitated']);
    given(edit(goran, { traits: [{ trait: 'undead' }] }))
      .when(lower('con', 1))
      .gives('Unaffected');
  });

  test('Z2: Crippling Strike takes a point of Str with a lethal sneak attack, and Withering its damage', () => {
    const strike = (sheet: SheetChanges, options: Options<'Attack'>) =>
      lost(given(edit(bosun, sheet)).when(attack(bosun, goran, { ...WOUNDING, ...options })), 'str');
    const ninja = { feats: ['sneak-attack', 'crippling-strike'], weapons: [{ weapon: 'knife' }] };
    const unseen = { weapon: 'knife', switches: ['surprise-attack'] };
    expect([strike(ninja, unseen), strike(ninja, { weapon: 'knife' })]).toEqual([1, 0]);
    const shadow = { traits: [{ trait: 'withering' }], damage: 2 };
    expect([strike(shadow, {}), strike(shadow, { dice: { attack: [20, 19] } })]).toEqual([2, 4]);
  });
});

describe('poison', () => {
  test('Z2: its price is that of its grade, its way in, Con and speed', () => {
    expect(['toadstool-powder', 'curare', 'pufferfish-poison'].map((id) => listedPoison(id)?.cost)).toEqual([
      5, 21, 25,
    ]);
  });

  test('Z2: a fast one strikes at once and at the scene’s end, and a slow one a scene later', () => {
    const steps = (id: string, ability: Ability) =>
      [0, 1, 2, 3].map((count) => lost(given(poison(id), ...Array<Move>(count).fill(NO_RECOVERY)), ability));
    expect([steps('cobra-venom', 'str'), steps('hemlock', 'con')]).toEqual([
      [2, 4, 4, 4],
      [0, 2, 4, 4],
    ]);
    expect(given().when(poison('curare')).feed()?.headline).toMatch(/Goran loses 3 Dex\.$/);
    expect(
      given()
        .when(poison('curare', { dice: { save: 15 } }))
        .feed()?.headline,
    ).toBe('Goran resists the poison, for now.');
    given().when(poison('tea')).isRefused('There is no poison called tea.');
  });

  const viper = edit(bosun, {
    traits: [{ trait: 'poison', of: '1 Con, and 2 the second time', difficulty: 17 }],
  });

  test('Z2: a creature’s comes with a wound, and again ten rounds on', () => {
    expect(keys(given(viper, attack(bosun, goran)))).toEqual([]);
    const bitten = given(viper, attack(bosun, goran, WOUNDING), fight(kana), ...rounds(8));
    expect(lost(bitten, 'con')).toBe(1);
    const later = bitten.given(endTurn(kana));
    expect([lost(later, 'con'), keys(later)]).toEqual([3, ['ability-damaged']]);
  });

  test('Z2 G7: its Difficulty is the creature’s secret, even once that has gone', () => {
    const later = given(viper, attack(bosun, goran, WOUNDING)).when({ type: 'EndScene', clear: [bosun] });
    const save = (viewer?: typeof PLAYER) => later.feed(viewer)?.rolls.find(({ name }) => name === 'save');
    expect([save()?.difficulty, save(PLAYER)?.difficulty]).toEqual([17, undefined]);
  });

  test('Z2: Medicine adds its ranks to the next save, Body Control stands for it, and Improved Cure ends it', () => {
    const treat: Move = { type: 'TreatIllness', characterId: kana, targetId: goran };
    const treated = given(edit(kana, { skills: { medicine: 6 } }), poison('curare'), treat).when(END_SCENE);
    expect(treated.feed()?.rolls.find(({ name }) => name === 'save')?.bonus).toBe(6);
    given().when(treat).isRefused('Goran has no poison or disease to treat.');

    const own = given(
      poison('curare', { characterId: kana }),
      cast('body-control', { choice: 'fight-poison' }),
      NO_RECOVERY,
    );
    expect([lost(own, 'dex', kana), keys(own, kana)]).toEqual([3, ['ability-damaged']]);

    const cured = (...feats: string[]) =>
      keys(
        given(
          edit(kana, { feats }),
          poison('hemlock'),
          lower('int', 1, { drain: true, level: 9 }),
          cast('cure', on(goran)),
        ),
      );
    expect([cured(), cured('improved-cure'), cured('improved-cure', 'greater-improved-cure')]).toEqual([
      ['poisoned', 'ability-drained'],
      ['ability-drained'],
      [],
    ]);
  });

  const ninja = edit(kana, {
    skills: { 'craft:poison-crafting': 4 },
    weapons: [{ weapon: 'knife' }, { weapon: 'rapier' }],
    gear: ['Curare'],
  });
  const envenom = (options?: Options<'Envenom'>): Move => ({
    type: 'Envenom',
    characterId: kana,
    weapon: 'knife',
    poison: 'curare',
    ...options,
  });

  test('Z2: a dose goes from the gear to a weapon, and from that to the first whom it wounds', () => {
    const ready = given(ninja, envenom({ dice: { check: [20, 20] } }));
    expect([keys(ready, kana), ready.card().sheet.gear ?? []]).toEqual([['envenomed'], []]);
    const glanced = ready.given(attack(kana, goran, { weapon: 'knife' }));
    expect(keys(glanced, kana)).toEqual(['envenomed']);
    const stabbed = glanced.given(attack(kana, goran, { weapon: 'knife', ...WOUNDING }));
    expect([keys(stabbed, kana), lost(stabbed, 'dex')]).toEqual([[], 3]);
    stabbed.when(envenom()).isRefused('Kana has no Curare. Buy a dose first.');
  });

  test('Z2: a slip poisons whoever handles it, and not every weapon or poison will do', () => {
    expect(lost(given(ninja, envenom({ dice: { check: [20, 1] } })), 'dex', kana)).toBe(3);
    given(ninja)
      .when(envenom({ weapon: 'rapier' }))
      .isRefused(/cannot hold poison/);
    given(ninja)
      .when(envenom({ poison: 'hemlock' }))
      .isRefused(/must be ingested/);
  });
});

test('Z2: a disease strikes after a day, then at each failed daily save, until two are made in a row', () => {
  const dose = { difficulty: 13, ability: 'str', points: 1, pace: 'daily' } as const;
  const ill = given({ type: 'Afflict', characterId: goran, dose });
  expect([lost(ill, 'str'), lost(ill.given(day()), 'str')]).toEqual([0, 1]);
  const lingering = ill.given(day(), day(20), day(), day(20));
  expect([lost(lingering, 'str'), keys(lingering)]).toEqual([2, ['diseased', 'ability-damaged']]);
  expect(keys(lingering.given(day(20)))).toEqual(['ability-damaged']);
});

describe('Z2: off the usual path', () => {
  const disease = (ability: 'str' | 'con') =>
    act('Afflict', { dose: { difficulty: 100, ability, points: 1, pace: 'daily' } });

  test('a second disease does not cure the first', () => {
    expect(conditionsOf(given(disease('con'), disease('str')))).toEqual(['diseased', 'diseased']);
  });

  test('a headline tells all that was lost, or that it has laid someone low', () => {
    const after = (days: number) => given(disease('str'), { type: 'PassTime', days }).feed()?.headline;
    expect([after(3), after(7)]).toEqual([
      '3 days pass. Goran loses 3 Str.',
      '7 days pass. Goran is debilitated.',
    ]);
  });

  test('lost Dex comes off a typed Defense that stands for all three', () => {
    const slowed = given(act('LowerAbility', { characterId: rex, ability: 'dex', points: 4 }));
    const shot = attack(goran, rex, { weapon: 'short-bow' });
    expect(slowed.given(edit(goran, { weapons: [{ weapon: 'short-bow' }] })).difficulties(shot).attack).toBe(
      18,
    );
  });

  test('a minion’s powers are easier to resist when its key ability is damaged', () => {
    const witch = given(edit(bosun, { minion: true, levels: { adept: 4 }, powers: [{ power: 'sleep' }] }));
    const sleep = cast('sleep', { characterId: bosun, ...on(goran), force: true });
    const dulled = witch.given(act('LowerAbility', { characterId: bosun, ability: 'wis', points: 2 }));
    expect(dulled.difficulties(sleep).save).toBe(Number(witch.difficulties(sleep).save) - 2);
  });

  test('a knife holds poison under any name, and a sword under none', () => {
    const weapons = [
      { weapon: 'knife', name: 'Whisper' },
      { weapon: 'rapier', name: 'Rainbow' },
    ];
    const scene = given(edit(goran, { gear: ['Curare'], weapons }));
    scene.given(act('Envenom', { poison: 'curare', weapon: 'Whisper' }));
    scene.when(act('Envenom', { poison: 'curare', weapon: 'Rainbow' })).isRefused(/cannot hold poison/);
  });

  test('a dose is counted as other gear is', () => {
    const scene = given(
      edit(goran, { gear: ['Curare x0', '2 cobra venoms'], weapons: [{ weapon: 'knife' }] }),
    );
    scene.when(act('Envenom', { poison: 'curare', weapon: 'knife' })).isRefused(/has no Curare/);
    const dosed = scene.given(act('Envenom', { poison: 'cobra-venom', weapon: 'knife' }));
    expect(dosed.card(goran).sheet.gear).toEqual(['Curare x0', 'cobra venoms']);
  });
});
