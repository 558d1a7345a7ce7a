import { describe, expect, test } from 'vitest';
import type { HeroRole } from '../../shared/game/model/terms.ts';
import { bosun, goran, kana, knows } from './company.ts';
import {
  act,
  afflict,
  bonusOf,
  buy,
  carrying,
  check,
  conditionsOf,
  damageOf,
  strike,
  withBrak,
} from './heroes.ts';
import { adjust, blow, cast, edit, END_SCENE, endTurn, fight, on } from './moves.ts';
import { given, type Move, type Scene } from './scene.ts';

const points = (scene: Scene, id: string = goran) => scene.card(id).conviction.current;
const as = (role: HeroRole, ...moves: Move[]) => given(edit(goran, { levels: { [role]: 1 } }), ...moves);

describe('V2: a point buys', () => {
  test('a surge: one more action this turn, and nothing out of turn or outside a fight', () => {
    const spent = given(fight(goran, bosun), strike());
    spent
      .given(buy('surge'), strike())
      .when(strike())
      .isRefused(/only a move action left/);
    spent
      .given(endTurn(goran))
      .when(buy('surge'))
      .isRefused(/It is Bosun's turn/);
    given()
      .when(buy('surge'))
      .isRefused(/a surge would buy nothing/);
  });

  test("a warrior's clean slate of light marks", () => {
    expect(
      as('warrior', adjust(goran, { damage: { hurt: 2, bruised: 1, dazed: 1 } }), buy('core')).marks(goran),
    ).toEqual({ dazed: 1 });
    as('warrior').when(buy('core')).isRefused('Goran has no bruise or hurt to erase.');
  });

  test("an expert's 4 ranks, which count as training, for the scene", () => {
    const scene = as('expert', buy('core', { check: 'medicine' }));
    expect(bonusOf(scene, check('medicine'))).toBe(4);
    scene.when(buy('core', { check: 'medicine' })).isRefused(/would buy nothing/);
    scene
      .given(END_SCENE)
      .when(check('medicine'))
      .isRefused(/needs a rank/);
  });

  test("an adept's one cast of an unknown power, but not of a barred one", () => {
    const scene = as('adept', edit(goran, { philosophy: 'imperial-sorcery' }), buy('core'));
    const light = cast('light-shaping', { characterId: goran });
    scene
      .when(cast('cure', { characterId: goran }))
      .isRefused("Goran's philosophy bars Cure, even to the Talent.");
    scene
      .given(light)
      .when(light)
      .isRefused(/does not know Light Shaping/);
  });

  test("a generalist's 20, which is not natural, on one roll", () => {
    const scene = as('generalist', buy('core', { check: 'toughness' }));
    const hit = act('DealDamage', { damageBonus: 15, lethal: false, dice: { toughness: 1 } });
    expect(scene.given(check('will'), hit).marks(goran)).toEqual({ dazed: 1 });
    expect(conditionsOf(scene.given(hit))).toEqual([]);
  });

  test('a feat that they could take, for a round, even on top of a typed total', () => {
    const scene = as(
      'warrior',
      edit(goran, { saves: { will: 1 } }),
      fight(goran),
      buy('feat', { feat: 'iron-will' }),
    );
    expect([bonusOf(scene, check('will')), bonusOf(scene.given(endTurn(goran)), check('will'))]).toEqual([
      3, 1,
    ]);
    as('warrior')
      .when(buy('feat', { feat: 'evasion' }))
      .isRefused('Evasion is not on a list that is open to Goran.');
    as('warrior')
      .when(buy('feat', { feat: 'great-cleave' }))
      .isRefused('Great Cleave needs Cleave, which Goran lacks.');
  });

  test('a recovery check on the worst mark, for the whole of a turn', () => {
    const recover = buy('recover', { dice: { 'damage-recovery': 10 } });
    expect(given(adjust(goran, { damage: { hurt: 1, wounded: 1 } }), recover).marks(goran)).toEqual({
      hurt: 1,
      dazed: 1,
    });
    expect(
      given(adjust(goran, { damage: { bruised: 1 } }), fight(goran), recover).view.turn?.actionsLeft[goran],
    ).toEqual([]);
    given().when(recover).isRefused('Goran has no mark to recover from.');
  });

  test('shaking off a stun, a lost turn, a wound for a round, or strain', () => {
    const actions = (scene: Scene) => scene.view.turn?.actionsLeft[goran]?.length;
    const shake = buy('shake-off');
    expect(conditionsOf(given(afflict(goran, 'stunned'), shake))).toEqual([]);
    const reeling = given(fight(bosun, goran), blow(goran, 10));
    expect(
      [
        reeling.given(endTurn(bosun)),
        reeling.given(shake, endTurn(bosun)),
        reeling.given(endTurn(bosun), shake),
      ].map(actions),
    ).toEqual([0, 3, 3]);
    const disabled = given(adjust(goran, { damage: { disabled: 1 } }), fight(goran), shake);
    expect([actions(disabled), bonusOf(disabled, strike()), disabled.given(strike()).marks(goran)]).toEqual([
      3,
      0,
      { disabled: 1 },
    ]);
    expect(given(adjust(goran, { fatigue: 'strained' }), shake).card(goran).fatigue).toBe('fresh');
    given().when(shake).isRefused('Goran has nothing that a point could shake off.');
  });

  test("someone else's life", () => {
    const save = buy('stabilise', { targetId: bosun });
    expect(given(blow(bosun, 20, true), save).marks(bosun)).toEqual({ disabled: 1, unconscious: 1 });
    given().when(save).isRefused('Bosun is not dying.');
  });
});

describe('V3: a hero gains a point', () => {
  const felled = (characterId: string) =>
    strike({ characterId, targetId: goran, modifiers: { damage: 10 }, dice: { [`toughness:${goran}`]: 1 } });

  test("when an NPC or the GM's damage lays them low, even past the maximum", () => {
    expect(
      [given(felled(bosun)), given(blow(goran, 15, true)), given(blow(goran, 20))].map((scene) =>
        points(scene),
      ),
    ).toEqual([4, 4, 4]);
  });

  test('not from a friend or a lesser mark, and an NPC never does', () => {
    expect([
      points(given(felled(kana))),
      points(given(blow(goran, 15))),
      points(given(blow(bosun, 20)), bosun),
    ]).toEqual([3, 3, 3]);
  });

  test('when an NPC dominates them', () => {
    const witch = { characterId: bosun, ...on(goran) };
    expect(
      points(
        given(
          edit(bosun, { levels: { adept: 9 }, powers: knows('mind-link', 'dominate') }),
          cast('mind-link', witch),
          cast('dominate', witch),
        ),
      ),
    ).toBe(4);
  });
});

describe('V4: after a scene', () => {
  const failing: Move = {
    type: 'EndScene',
    dice: { [`check:${goran}`]: 1, [`damage-recovery:${goran}`]: 1 },
  };
  const climax = buy('other', { characterId: bosun });

  test('in which an NPC spent Conviction, each hero below the maximum regains a point and makes the check', () => {
    const low = given(adjust(goran, { conviction: 0 }));
    expect(
      [
        low.given(END_SCENE),
        low.given(climax, failing),
        low.given(climax, END_SCENE),
        low.given(climax, failing, END_SCENE),
      ].map((scene) => points(scene)),
    ).toEqual([0, 1, 2, 1]);
    expect(points(given(climax, END_SCENE))).toBe(3);
  });

  test('that was no climax, the dying keep two hurts and the disabled one, even if healed since', () => {
    const healed = adjust(goran, { damage: {} });
    expect([20, 15].map((by) => given(blow(goran, by, true), healed, failing).marks(goran))).toEqual([
      { hurt: 2 },
      { hurt: 1 },
    ]);
    expect(given(blow(goran, 20, true), healed, climax, failing).marks(goran)).toEqual({});
    expect(given(blow(goran, 20, true), healed, failing, failing).marks(goran)).toEqual({});
  });
});

test('V2 X2: what lasts for one roll adds to the damage of the attack that uses it up', () => {
  const sword = strike({ weapon: 'sword' });
  const armed = withBrak({ ...carrying('sword'), feats: ['attack-focus:sword'] });
  const plain = damageOf(armed, sword) ?? NaN;
  expect(damageOf(armed.given(buy('feat', { feat: 'attack-specialization:sword' })), sword)).toBe(plain + 1);
  const blessed = act('ApplyCondition', {
    name: 'Blessed',
    until: 'next-roll',
    modifiers: [
      { amount: 1, on: 'attack' },
      { amount: 3, on: 'damage' },
    ],
  });
  expect(damageOf(armed.given(blessed), sword)).toBe(plain + 3);
});

test("V2: a generalist's core ability is for the trait on the sheet, or else the first that it is used for", () => {
  const core = (check?: string) =>
    ({ type: 'SpendConviction', characterId: goran, use: 'core', check }) as const;
  const chosen = given(edit(goran, { levels: { generalist: 3 } }), core('will'), {
    type: 'RollCheck',
    characterId: goran,
    check: 'will',
  });
  expect(chosen.card(goran).sheet.coreTrait).toBe('will');
  chosen.when(core('notice')).isRefused("Goran's core ability is for Will rolls, and no others.");
  chosen.when(core()).gives('ConvictionSpent', { type: 'ConditionBegan', usedBy: ['will'] });
});
