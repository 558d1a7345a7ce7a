import { describe, expect, test } from 'vitest';
import { bosun, cook, goran, kana, rex } from './company.ts';
import {
  afflict,
  act,
  bonusOf,
  BRAK,
  carrying,
  conditionsOf,
  damageOf,
  difficultyOf,
  maneuver,
  strike,
  struck,
  withBrak,
} from './heroes.ts';
import { blow, cast, edit, endTurn, failed, fight, made, on } from './moves.ts';
import { given, type Move, type Scene } from './scene.ts';

const on20 = (attack: number) => ({ dice: { attack } });

describe('A4: maneuvers', () => {
  test('a trip fells them, or by a miss of 10 its maker, unless practised', () => {
    const tough = edit(bosun, { defense: 17 });
    expect(conditionsOf(withBrak({}, maneuver('trip')), bosun)).toEqual(['prone']);
    expect([3, 2].map((die) => conditionsOf(withBrak({}, tough, maneuver('trip', on20(die)))))).toEqual([
      [],
      ['prone'],
    ]);
    expect(
      conditionsOf(
        withBrak({ feats: ['improved-trip'] }, edit(bosun, { defense: 30 }), maneuver('trip', on20(2))),
      ),
    ).toEqual([]);
  });

  test('a trip uses the better of the maneuver and attack bonuses, and a weapon that helps', () => {
    expect(bonusOf(withBrak({ abilities: { dex: 4 } }), maneuver('trip'))).toBe(6);
    expect(bonusOf(withBrak(carrying('flail')), maneuver('trip', { weapon: 'flail' }))).toBe(7);
  });

  test('a disarm is -4 bare-handed, and takes the weapon last used until it is picked up', () => {
    const armed = withBrak({}, edit(bosun, carrying('club', 'spear')), struck({ weapon: 'spear' }));
    expect(bonusOf(armed, maneuver('disarm'))).toBe(1);
    const disarmed = armed.given(maneuver('disarm'));
    disarmed
      .when(struck({ weapon: 'spear' }))
      .isRefused('Bosun has dropped the Spear. Picking it up is a move action.');
    disarmed.given(
      struck({ weapon: 'club' }),
      act('TakeAction', { characterId: bosun, action: 'pick-up' }),
      struck({ weapon: 'spear' }),
    );
  });

  test('a bull rush goes further, and an overrun fells, for 5 over', () => {
    withBrak()
      .when(maneuver('bull-rush', on20(15)))
      .gives('Maneuvered', made('attack', 20, 10), { type: 'Shoved', feet: 15 });
    expect([9, 10].map((die) => conditionsOf(withBrak({}, maneuver('overrun', on20(die))), bosun))).toEqual([
      [],
      ['prone'],
    ]);
  });
});

describe('A4: a grapple', () => {
  const held = withBrak({}, fight(goran, bosun), maneuver('grapple'), endTurn(goran));
  const nextRound = held.given(endTurn(bosun));
  const escape = (attack: number) =>
    maneuver('escape', { characterId: bosun, targetId: goran, ...on20(attack) });
  const both = (scene: Scene) => [conditionsOf(scene), conditionsOf(scene, bosun)];

  test('holds both, who lose Dodge and Parry and are -2 on other attacks', () => {
    expect([both(held), difficultyOf(held, struck()), bonusOf(held, struck())]).toEqual([
      [['grappled'], ['grappled']],
      12,
      -2,
    ]);
  });

  test('needs a check each turn, at +5, and ends without one or on a miss', () => {
    expect(bonusOf(nextRound, maneuver('hurt'))).toBe(10);
    expect([
      both(nextRound.given(endTurn(goran))),
      both(nextRound.given(maneuver('grapple', on20(1)))),
    ]).toEqual([
      [[], []],
      [[], []],
    ]);
    expect(damageOf(nextRound, maneuver('hurt'))).toBe(3);
  });

  test("is escaped against the holder's Parry, a pin first", () => {
    expect([both(held.given(escape(14))), both(held.given(escape(15)))]).toEqual([
      [['grappled'], ['grappled']],
      [[], []],
    ]);
    const pinned = nextRound.given(maneuver('pin'), endTurn(goran));
    pinned.when(struck()).isRefused('Bosun cannot do that with the condition Pinned.');
    expect(conditionsOf(pinned.given(escape(15)), bosun)).toEqual(['grappled']);
  });

  test('ends on both sides when the holder falls, leaves, or is let off by the GM', () => {
    const endings: Move[] = [
      blow(goran, 25),
      { type: 'RemoveCharacter', characterId: goran },
      act('EndCondition', { condition: 'grappled' }),
      { type: 'EndCombat' },
    ];
    expect(endings.map((move) => conditionsOf(held.given(move), bosun))).toEqual([[], [], [], []]);
  });

  test('must come before hurting, and makes a caster concentrate first', () => {
    withBrak().when(maneuver('pin')).isRefused('Goran must be holding Bosun first. Grapple them.');
    withBrak({}, maneuver('grapple', { targetId: kana }))
      .when(cast('light-shaping', { dice: { concentration: 15 } }))
      .gives('PowerCast', failed('concentration', 22, 23));
  });

  test('of minds needs a link, pits it against Will, and ends with it', () => {
    const wrestle = maneuver('grapple', { characterId: kana, targetId: rex, mental: true });
    given().when(wrestle).isRefused('A mental grapple needs a link with T-Rex first.');
    const scene = given(cast('beast-link', on(rex)))
      .when(wrestle)
      .gives('Maneuvered', made('attack', 36, 18), 'ConditionBegan', 'ConditionBegan');
    expect(
      conditionsOf(scene.given({ type: 'EndEffect', effectId: scene.effectId('beast-link') }), rex),
    ).toEqual([]);
  });
});

describe('A4: a feint', () => {
  const feint = (die: number) =>
    act('Feint', { targetId: bosun, skill: 'bluff', dice: { check: die, [`check:${bosun}`]: 8 } });
  const ready = given(edit(bosun, BRAK), fight(bosun, goran, cook), endTurn(bosun));

  test("meets the target's combat bonus, and leaves them flat-footed for one attack", () => {
    expect(conditionsOf(ready.given(feint(9)), bosun)).toEqual([]);
    const fooled = ready.given(feint(10), endTurn(goran));
    expect(difficultyOf(fooled, strike({ characterId: cook }))).toBe(12);
    expect(conditionsOf(fooled.given(strike({ characterId: cook })), bosun)).toEqual([]);
  });

  test("lasts through the feinter's next turn, and by 10 costs the target theirs", () => {
    const theirTurn = ready.given(feint(20), endTurn(goran), endTurn(cook));
    theirTurn.when(struck()).isRefused('Bosun cannot do that with the condition Dazed.');
    expect([
      conditionsOf(theirTurn.given(endTurn(bosun)), bosun),
      conditionsOf(theirTurn.given(endTurn(bosun), endTurn(goran)), bosun),
    ]).toEqual([['feinted'], []]);
  });
});

test("A4: a maneuver counts its target's posture and concealment, as an attack does", () => {
  const standing = bonusOf(withBrak(), maneuver('grapple')) ?? NaN;
  expect(bonusOf(withBrak({}, afflict(bosun, 'prone')), maneuver('grapple'))).toBe(standing + 4);
  const astray = maneuver('trip', { dice: { attack: 19, concealment: 4 } });
  expect(conditionsOf(withBrak({}, afflict(bosun, 'concealed'), astray), bosun)).toEqual(['concealed']);
});

test('N2: a natural 1 fails an escape, however good the Escape Artist', () => {
  const artist = given(edit(goran, { skills: { 'escape-artist': 30 } }), afflict(goran, 'grappled'));
  expect(conditionsOf(artist.given(maneuver('escape', { dice: { attack: 1 } })))).toEqual(['grappled']);
});

test('A4: someone who cannot see their holder names themselves to escape', () => {
  const held = withBrak({}, maneuver('grapple', { dice: { attack: 19 } }));
  const escape = maneuver('escape', { characterId: bosun, targetId: bosun, dice: { attack: 20 } });
  expect(conditionsOf(held.given(escape), bosun)).toEqual([]);
});

test('T4: the preview of a standard action warns the disabled', () => {
  const disabled = given(act('AdjustCharacter', { damage: { disabled: 1 } }), fight(goran, bosun));
  expect(disabled.preview(maneuver('trip')).strains).toBe(true);
  expect(given(fight(goran, bosun)).preview(maneuver('trip')).strains).toBeUndefined();
});
