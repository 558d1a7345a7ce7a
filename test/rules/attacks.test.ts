import { describe, expect, test } from 'vitest';
import { totalOf } from '../../shared/engine/dice/terms.ts';
import type { SheetChanges } from '../../shared/game/model/sheet.ts';
import type { Specials } from '../../shared/game/model/character.ts';
import { bosun, cook, goran, rex } from './company.ts';
import {
  act,
  afflict,
  bonusOf,
  BRAK,
  carrying,
  check,
  conditionsOf,
  damageOf,
  difficultyOf,
  maneuver,
  strike,
  struck,
  withBrak,
} from './heroes.ts';
import { blow, cast, edit, endTurn, failed, fight, made, marked, on, teach, unleash } from './moves.ts';
import { given, type Scene } from './scene.ts';

const dice = (attack: number | number[], more: object = {}) => ({ dice: { attack, ...more } });

describe('A1: what an attack meets', () => {
  const slinger = edit(bosun, carrying('sling'));

  test('melee the best of three, ranged the better of two, and a maneuver Parry', () => {
    const scene = withBrak({}, slinger);
    expect(
      [struck(), struck({ weapon: 'sling' }), maneuver('trip', { characterId: bosun, targetId: goran })].map(
        (move) => difficultyOf(scene, move),
      ),
    ).toEqual([15, 13, 15]);
    expect(difficultyOf(withBrak({ abilities: { str: -2, dex: -2 } }), struck())).toBe(12);
  });

  test('a blast is ranged, and a technique is melee only if it is touch-only', () => {
    expect(withBrak().difficulties(cast('elemental-blast', on(goran))).attack).toBe(13);
    const meets = (damage: string) =>
      difficultyOf(given(edit(bosun, BRAK), teach({ damage })), unleash({ targetId: bosun }));
    expect([meets('2d6'), meets('4d6')]).toEqual([15, 13]);
  });
});

describe('A2: weapons', () => {
  test.each([
    ['greataxe', 8],
    ['short-bow', 5],
    ['light-crossbow', 2],
    ['flintlock-pistol', 3],
    ['blowgun', 0],
  ])('a %s deals %i with Str +3', (weapon, damage) => {
    expect(damageOf(withBrak(carrying(weapon)), strike({ weapon }))).toBe(damage);
  });

  test('a threat is critical if a second roll hits, for the weapon’s own bonus', () => {
    const scene = withBrak(carrying('rapier', 'pick'));
    const damage = (weapon: string, ...faces: number[]) =>
      damageOf(scene, strike({ weapon, ...dice(faces) }));
    expect([
      damage('rapier', 17, 15),
      damage('rapier', 18, 15),
      damage('rapier', 18, 2),
      damage('pick', 19, 15),
      damage('pick', 20, 15),
    ]).toEqual([5, 8, 5, 5, 10]);
    expect(
      damageOf(
        withBrak({ ...carrying('rapier'), feats: ['improved-critical:rapier'] }),
        strike({ weapon: 'rapier', ...dice([15, 19]) }),
      ),
    ).toBe(8);
  });

  test('it is -4 without its training, which for ninjas covers martial weapons too', () => {
    const bonuses = (feats: string[]) =>
      ['club', 'sword', 'ninja-to', 'whip'].map((weapon) =>
        bonusOf(withBrak({ feats, ...carrying(weapon) }), strike({ weapon })),
      );
    expect([
      bonuses([]),
      bonuses(['ninja-weapon-training']),
      bonuses(['exotic-weapon-training:whip']),
    ]).toEqual([
      [3, -1, -1, -1],
      [3, 3, 3, -1],
      [3, -1, -1, 3],
    ]);
  });

  test('each full range increment is -2, and only some can be thrown', () => {
    const scene = withBrak(carrying('spear', 'sword', 'net'));
    expect(
      [19, 20, 65].map((distance) => bonusOf(scene, strike({ weapon: 'spear', thrown: true, distance }))),
    ).toEqual([3, 1, -3]);
    scene.when(strike({ weapon: 'sword', thrown: true })).isRefused('The Sword cannot be thrown.');
    scene.when(strike({ weapon: 'net', distance: 15 })).isRefused('The Net reaches only 10 ft.');
  });

  test('a made-up one has its own name and numbers, and one that is not carried is refused', () => {
    const scene = withBrak({
      weapons: [
        { name: 'Old Nan', weapon: 'sword', bonus: 1 },
        { name: 'Anchor', damage: 6 },
      ],
      feats: ['martial-weapon-training', 'attack-focus:sword'],
    });
    expect([
      bonusOf(scene, strike({ weapon: 'old-nan' })),
      damageOf(scene, strike({ weapon: 'anchor' })),
    ]).toEqual([5, 9]);
    expect(scene.when(strike({ weapon: 'anchor' })).feed()?.text).toMatch(
      /^Goran makes a lethal attack on Bosun, with Anchor\./,
    );
    scene.when(strike({ weapon: 'rapier' })).isRefused(/has no weapon called Rapier/);
  });

  test('bare hands kill only with Improved Strike, which adds to them', () => {
    withBrak()
      .when(strike({ weapon: 'unarmed' }))
      .isRefused('Bare hands are lethal only with Improved Strike.');
    expect(
      damageOf(
        withBrak({ levels: { warrior: 5 }, feats: ['improved-strike'] }),
        strike({ weapon: 'unarmed' }),
      ),
    ).toBe(5);
  });

  test('a pistol must be reloaded, and a net entangles without harm', () => {
    const shot = strike({ weapon: 'flintlock-pistol' });
    const fired = withBrak(carrying('flintlock-pistol', 'net'), shot);
    const reload = (die: number) => act('TakeAction', { action: 'reload', dice: { check: die } });
    fired.given(reload(9)).when(shot).isRefused('The Flintlock pistol needs reloading first.');
    fired.given(reload(10), shot);
    fired
      .when(strike({ weapon: 'net' }))
      .gives('Attacked', made('attack'), { type: 'ConditionBegan', key: 'entangled' });
  });

  test('autofire adds 1 for every 2 over Defense', () => {
    expect(
      damageOf(
        withBrak({ ...carrying('shuriken'), feats: ['ninja-weapon-training'] }),
        strike({ weapon: 'shuriken', ...dice(14) }),
      ),
    ).toBe(4);
  });
});

describe('A4: ways to attack', () => {
  test('a charge is a full round, at +2, and -2 Defense until the next turn', () => {
    const scene = withBrak({}, fight(goran, bosun))
      .when(strike({ charge: true, ...dice(5) }))
      .gives(
        { type: 'ActionTaken', action: 'full-round' },
        'Attacked',
        made('attack', 10, 10),
        made('toughness'),
        'ConditionBegan',
      );
    expect(difficultyOf(scene.given(endTurn(goran)), struck())).toBe(13);
    expect(conditionsOf(scene.given(endTurn(goran), endTurn(bosun)))).toEqual([]);
  });

  test('cover adds to Defense, unless the shot is precise', () => {
    const shot = (switches: string[]) => strike({ weapon: 'sling', switches });
    expect(
      [['cover'], ['cover', 'improved-cover']].map((each) =>
        difficultyOf(withBrak(carrying('sling')), shot(each)),
      ),
    ).toEqual([14, 18]);
    expect(difficultyOf(withBrak({ ...carrying('sling'), feats: ['precise-shot'] }), shot(['cover']))).toBe(
      10,
    );
  });

  test('concealment loses one hit in five, or half of them, and half as many with Blind-Fight', () => {
    const odds = (scene: Scene, switches?: string[]) => scene.preview(strike({ switches })).rolls[1]?.odds;
    expect([
      odds(given(), ['concealment']),
      odds(given(afflict(goran, 'blinded'))),
      odds(given(edit(goran, { feats: ['blind-fight'] })), ['total-concealment']),
    ]).toEqual([0.8, 0.5, 0.75]);
    given()
      .when(strike({ switches: ['concealment'], ...dice(19, { concealment: 4 }) }))
      .gives('Attacked', made('attack'), failed('concealment'), { type: 'Missed', isAstray: true });
  });

  test('a finesse attack is harder by the armour, and then ignores it', () => {
    given(edit(bosun, { armour: 'breastplate' }))
      .when(strike({ switches: ['finesse-attack'] }))
      .gives('Attacked', made('attack', 19, 13), made('toughness', 20, 15));
  });

  test('two weapons are -6 and -10, less with a light one and the feat, and two hits add 2', () => {
    const both = strike({ weapon: 'sword', offHand: 'knife-dagger', ...dice([18, 18]) });
    const bonuses = (feats: string[]) =>
      withBrak({ ...carrying('sword', 'knife-dagger'), feats: ['martial-weapon-training', ...feats] })
        .preview(both)
        .rolls.map(({ bonus }) => bonus);
    expect([bonuses([]), bonuses(['two-weapon-fighting'])]).toEqual([
      [-1, -5],
      [3, 1],
    ]);
    expect(damageOf(withBrak(carrying('sword', 'knife-dagger')), both)).toBe(8);
  });

  test('a coup de grace needs the helpless, is critical, and calls for Fortitude', () => {
    const finish = strike({ coupDeGrace: true, dice: { [`toughness:${bosun}`]: 19 } });
    withBrak().when(finish).isRefused('A coup de grace needs someone helpless, and Bosun is not.');
    withBrak({}, afflict(bosun, 'paralyzed'))
      .when(finish)
      .gives(
        'Attacked',
        failed('toughness', 19, 21),
        marked(bosun, 'hurt'),
        failed('save', 1, 16),
        marked(bosun, 'dying'),
      );
  });

  test('an aim lasts until the attack, costs Dodge and Parry, and is lost to another action or a blow', () => {
    const aiming = withBrak({}, act('TakeAction', { action: 'aim' }));
    expect([bonusOf(aiming, strike()), difficultyOf(aiming, struck())]).toEqual([8, 12]);
    const hurt = act('DealDamage', {
      damageBonus: 5,
      lethal: false,
      dice: { toughness: 15, concentration: 1 },
    });
    expect(
      [strike(), act('TakeAction', { action: 'move' }), hurt].map((move) => conditionsOf(aiming.given(move))),
    ).toEqual([[], [], []]);
  });

  test('an area attack is halved by a Reflex save, and Evasion escapes it', () => {
    const blast = (save: number) =>
      act('DealDamage', { damageBonus: 7, lethal: true, area: true, dice: { save } });
    const withFeats = (...feats: string[]) => given(edit(goran, { feats }));
    expect([
      damageOf(given(), blast(16)),
      damageOf(given(), blast(17)),
      damageOf(withFeats('evasion'), blast(17)),
      damageOf(withFeats('improved-evasion'), blast(1)),
    ]).toEqual([7, 3, undefined, 3]);
  });

  test('S2: 10 is taken only against a minion', () => {
    given()
      .when(strike({ take: 10 }))
      .isRefused(/only|except/);
    given(edit(bosun, { minion: true, defense: 10 }))
      .when(strike({ take: 10 }))
      .gives('Attacked', made('attack', 10, 10), made('toughness'));
  });
});

describe('H5: feats in a fight', () => {
  const felling = strike(dice(19, { [`toughness:${bosun}`]: 1 }));

  test('Sneak Attack adds to a blow on someone off guard, unless they have Uncanny Dodge', () => {
    const sneak = given(edit(goran, { feats: ['sneak-attack', 'sneak-attack'] }));
    const surprise = strike({ switches: ['surprise-attack'] });
    expect([
      damageOf(sneak, strike()),
      damageOf(sneak, surprise),
      damageOf(sneak.given(fight(goran, bosun)), strike()),
      damageOf(sneak.given(edit(bosun, { feats: ['uncanny-dodge'] })), surprise),
    ]).toEqual([0, 3, 3, 0]);
  });

  test('Cleave gives one free blow a round, after felling someone', () => {
    const scene = withBrak(
      { feats: ['cleave'] },
      fight(goran, bosun, cook),
      felling,
      strike({ targetId: cook, ...dice(19, { [`toughness:${cook}`]: 1 }) }),
    );
    scene.when(strike({ targetId: rex })).isRefused(/only a move action left/);
    withBrak({ feats: ['cleave'] }, fight(goran, bosun), strike())
      .when(strike())
      .isRefused(/only a move action left/);
  });

  test('Riposte gives a maneuver out of turn, against whoever was parried', () => {
    const scene = withBrak(
      { feats: ['riposte'] },
      fight(goran, bosun, cook),
      endTurn(goran),
      struck(dice(2)),
    );
    scene.when(maneuver('trip', { targetId: cook })).isRefused(/It is Bosun's turn/);
    expect(conditionsOf(scene.given(maneuver('trip')), bosun)).toEqual(['prone']);
  });

  test('Deflect Arrows stops one arrow a round, and no bullet', () => {
    const scene = given(
      edit(goran, { feats: ['deflect-arrows'] }),
      edit(bosun, carrying('sling', 'flintlock-pistol')),
      fight(goran, bosun),
      endTurn(goran),
    );
    const shot = (weapon: string) => struck({ weapon, force: true });
    expect([
      damageOf(scene, shot('sling')),
      damageOf(scene.given(shot('sling')), shot('sling')),
      damageOf(scene, shot('flintlock-pistol')),
    ]).toEqual([undefined, 1, 3]);
  });

  test('a favored opponent is a switch, and smiting one costs a bruise', () => {
    const scene = withBrak({ feats: ['favored-opponent:pirates', 'smite-opponent'] });
    const smite = strike({ switches: ['favored-opponent:pirates', 'smite-opponent'] });
    expect([damageOf(scene, strike()), damageOf(scene, smite), scene.given(smite).marks(goran)]).toEqual([
      3,
      5,
      { bruised: 1 },
    ]);
  });

  test.each([
    [12, 'dazed'],
    [8, 'stunned'],
  ])('Stunning Attack: a save of %i against 13 leaves them %s', (save, key) => {
    const stun = strike({ lethal: false, switches: ['stunning-attack'], dice: { [`save:${bosun}`]: save } });
    expect(conditionsOf(withBrak({ feats: ['stunning-attack'] }, stun), bosun)).toEqual([key]);
  });

  test('Defensive Roll is lost with Dodge, and Diehard needs no roll to live', () => {
    const nimble = given(edit(goran, { feats: ['defensive-roll', 'diehard'] }));
    expect([
      bonusOf(nimble, check('toughness')),
      bonusOf(nimble.given(fight(bosun, goran)), check('toughness')),
    ]).toEqual([1, 0]);
    expect(nimble.given(fight(bosun, goran), blow(goran, 20, true), endTurn(bosun)).marks(goran)).toEqual({
      disabled: 1,
      unconscious: 1,
    });
  });
});

describe('A7: Ki specials', () => {
  const taught = (specials: Specials, foe: SheetChanges = {}) =>
    given(edit(bosun, foe), teach({ damage: '1d6', range: 100, specials }));
  const atBosun = unleash({ targetId: bosun });

  test('armor piercing ignores armour, and shield piercing a shield', () => {
    taught({ armorPiercing: true }, { armour: 'breastplate' })
      .when(atBosun)
      .gives('TechniqueUsed', 'PointsRolled', made('attack'), made('toughness', 20, 15));
    expect(
      [{}, { shieldPiercing: true }].map((specials) =>
        difficultyOf(taught(specials, { shield: 'large' }), atBosun),
      ),
    ).toEqual([13, 10]);
  });

  test('a wide radius takes its minus off Dodge, and may name several', () => {
    const several = unleash({ targetId: bosun, targets: [{ characterId: cook }] });
    expect(
      taught({ wideRadius: 2 }, { abilities: { dex: 5 } })
        .preview(several)
        .rolls.map(({ difficulty }) => difficulty),
    ).toEqual([13, 10]);
    taught({})
      .when(several)
      .isRefused(/Only a technique with a wide radius/);
  });

  test('stasis paralyses for its rounds, unless a Str check breaks it', () => {
    const scene = taught({ stasis: { strength: 5, rounds: 2 } });
    const hit = (die: number) =>
      scene.given(unleash({ targetId: bosun, dice: { [`check:${bosun}`]: die } })).card(bosun).conditions;
    expect([hit(14), hit(15)]).toMatchObject([[{ key: 'paralyzed', roundsLeft: 2 }], []]);
  });

  test('each attack of a multiple attack is rolled', () => {
    const { events } = taught({ multiple: 2 }).when(unleash({ targetId: rex })).entry;
    const [count] = events.flatMap((event) =>
      event.type === 'PointsRolled' && event.name === 'attacks' ? totalOf(event.terms) : [],
    );
    expect(
      events.filter((event) => event.type === 'DieRolled' && event.name === 'attack' && !event.purpose),
    ).toHaveLength(count ?? NaN);
  });
});
