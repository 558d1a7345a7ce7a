import { describe, expect, test } from 'vitest';
import { viewTable } from '../../shared/engine/views/table.ts';
import { RULES } from '../../shared/game/index.ts';
import { bosun, cook, goran, kana } from './company.ts';
import {
  act,
  afflict,
  bonusOf,
  check,
  conditionsOf,
  damageOf,
  difficultyOf,
  strike,
  struck,
  withBrak,
} from './heroes.ts';
import { blow, cast, edit, END_SCENE, endTurn, failed, fight, turnOf, on } from './moves.ts';
import { given, PLAYER, type Move, type Scene } from './scene.ts';

const order = ({ view }: Scene) => view.combat?.order;
const trio = withBrak({}, fight(goran, bosun, cook));
const delay = (afterId: string, characterId: string = goran) => act('Delay', { characterId, afterId });

test('A4: total defense adds 4 to Dodge and Parry until the next turn, and more with the feat', () => {
  const guard = (feats: string[]) =>
    withBrak({ feats }, fight(goran, bosun), act('TotalDefense'), endTurn(goran));
  expect([difficultyOf(guard([]), struck()), difficultyOf(guard(['improved-defense']), struck())]).toEqual([
    19, 21,
  ]);
  expect(conditionsOf(guard([]).given(endTurn(bosun)))).toEqual([]);
});

test('A4: a stance trades two for one, once a turn, before the blow', () => {
  const stance = (name: 'aggressive' | 'defensive') => act('TakeStance', { stance: name, bonus: 2 });
  const numbers = (scene: Scene) => [
    bonusOf(scene, strike()),
    difficultyOf(scene.given(endTurn(goran)), struck()),
  ];
  expect([numbers(trio.given(stance('aggressive'))), numbers(trio.given(stance('defensive')))]).toEqual([
    [5, 11],
    [-1, 17],
  ]);
  for (const first of [stance('aggressive'), strike()])
    trio
      .given(first)
      .when(stance('defensive'))
      .isRefused(/once a turn, before its standard action/);
});

test('A4: standing up is a move action, or free on Acrobatics 20', () => {
  const down = withBrak({ skills: { acrobatics: 4 } }, fight(goran), afflict(goran, 'prone'));
  const left = (move: Move) => down.given(move).view.turn?.actionsLeft[goran]?.length;
  expect([
    left(act('StandUp')),
    ...[14, 15].map((die) => left(act('StandUp', { acrobatic: true, dice: { check: die } }))),
  ]).toEqual([2, 2, 3]);
  down.given(act('StandUp')).when(act('StandUp')).isRefused('Goran is not prone.');
});

test('A4: aid in a fight is +2 on the next attack or on Defense, against that foe', () => {
  const aided = (name: string) =>
    given(act('Aid', { characterId: kana, targetId: goran, check: name, against: { characterId: bosun } }));
  expect([
    bonusOf(aided('attack'), strike()),
    bonusOf(aided('attack'), strike({ targetId: cook })),
    difficultyOf(aided('defense'), struck()),
  ]).toEqual([2, 0, 12]);
});

describe('A5: the start of a fight', () => {
  test('everyone is flat-footed until their first turn, latecomers too', () => {
    const scene = withBrak({}, fight(bosun, goran));
    expect([
      difficultyOf(scene, struck()),
      difficultyOf(scene.given(endTurn(bosun), endTurn(goran)), struck()),
    ]).toEqual([12, 15]);
    expect(
      conditionsOf(scene.given({ type: 'JoinCombat', characterId: cook, dice: { initiative: 1 } }), cook),
    ).toEqual(['flat-footed']);
    expect(difficultyOf(scene.given(edit(goran, { feats: ['uncanny-dodge'] })), struck())).toBe(13);
    expect(difficultyOf(scene.given(act('EndCondition', { condition: 'flat-footed' })), struck())).toBe(15);
  });

  test('in a surprise round only the aware act, with one action, which may be a charge', () => {
    const ambush = given({
      type: 'StartCombat',
      characterIds: [goran, bosun],
      surprised: [bosun],
      dice: { [`initiative:${bosun}`]: 20 },
    });
    expect(ambush.view.turn).toMatchObject({
      acting: [goran],
      actionsLeft: { [goran]: ['move', 'standard'] },
    });
    const next = ambush.given(strike({ charge: true }), endTurn(goran));
    expect([next.view.combat, next.view.turn?.actionsLeft[bosun]?.length]).toMatchObject([
      { round: 2, current: bosun },
      3,
    ]);
  });

  test('Seize Initiative buys the first turn, and no one loses theirs', () => {
    const seize = act('UseFeat', { feat: 'seize-initiative' });
    const opening = withBrak({ feats: ['seize-initiative'] }, fight(bosun, cook, goran));
    const seized = opening.given(seize);
    expect([
      order(seized),
      seized.view.combat?.current,
      seized.given(endTurn(goran)).view.combat?.current,
    ]).toEqual([[goran, bosun, cook], goran, bosun]);
    opening
      .given(struck())
      .when(seize)
      .isRefused(/before anyone acts/);
  });
});

describe('A6: delaying', () => {
  test('moves the turn for good, and gives no second one', () => {
    const scene = trio
      .when(delay(bosun))
      .gives('MovedInOrder', turnOf(bosun))
      .given(endTurn(bosun), endTurn(goran), endTurn(cook));
    expect(scene.view.combat).toEqual({ round: 2, current: bosun, order: [bosun, goran, cook] });
  });

  test('is refused once they have acted, and behind someone who has gone', () => {
    trio
      .given(act('TakeAction', { action: 'move' }))
      .when(delay(bosun))
      .isRefused('Goran has acted this turn, and so cannot delay.');
    trio
      .given(endTurn(goran))
      .when(delay(goran, bosun))
      .isRefused(/no turn still to come/);
  });

  test('X2: stretches neither a power nor a condition', () => {
    const begun = given(
      fight(kana, bosun, cook),
      cast('combat-sense', { ranksOnResilience: 11 }),
      afflict(goran, 'shaken', { rounds: 2 }),
    );
    const delayed = begun.given(
      endTurn(kana),
      endTurn(bosun),
      endTurn(cook),
      delay(cook, kana),
      endTurn(bosun),
      endTurn(cook),
    );
    const left = (scene: Scene) => [Object.keys(scene.view.effects).length, conditionsOf(scene).length];
    expect([left(delayed), left(delayed.given(endTurn(kana)))]).toEqual([
      [1, 1],
      [0, 0],
    ]);
  });

  test("shows players no NPC's initiative", () => {
    expect(viewTable(RULES, trio.given(delay(bosun)).table, PLAYER).turn?.initiative).toEqual({});
  });
});

describe('A6: a readied action', () => {
  const readied = trio.given(act('Ready'), endTurn(goran));

  test('is taken out of turn, once, and moves them there', () => {
    const sprung = readied.given(endTurn(bosun), strike());
    expect([order(sprung), sprung.view.combat?.current]).toEqual([[bosun, goran, cook], cook]);
    sprung.when(strike()).isRefused(/It is Cook's turn/);
    readied.when(strike({ charge: true })).isRefused('A readied action is one standard or move action.');
  });

  test('taken in the next round is that round’s turn, and untaken is lost', () => {
    const last = withBrak({}, fight(bosun, goran), endTurn(bosun), act('Ready'), endTurn(goran));
    expect(last.given(strike(), endTurn(bosun)).view.combat).toMatchObject({ round: 3, current: goran });
    expect(conditionsOf(last.given(endTurn(bosun)))).toEqual([]);
  });
});

describe('H5: feats that are actions', () => {
  const use = (feat: string, targets: string[] = [], dice = {}) =>
    act('UseFeat', { feat, ...on(...targets), dice });

  test('Rage adds to Str and saves, takes from Defense, and leaves fatigue', () => {
    const raging = withBrak({ feats: ['rage'] }, use('rage'));
    expect([
      damageOf(raging, strike()),
      bonusOf(raging, check('will')),
      difficultyOf(raging, struck()),
      raging.given(END_SCENE).card(goran).fatigue,
    ]).toEqual([5, 2, 15, 'fatigued']);
    raging.when(check('climb', { take: 10 })).isRefused(/no patience/);
    raging.when(use('rage')).isRefused('Goran is raging already.');
  });

  test('Inspire starts with a standard action, and a move action keeps it going', () => {
    const inspired = given(
      edit(goran, { levels: { expert: 8 }, feats: ['inspire:courage', 'inspire:fear'] }),
      fight(goran, cook),
      use('inspire:courage', [cook]),
      endTurn(goran),
    );
    expect(bonusOf(inspired, strike({ characterId: cook }))).toBe(2);
    inspired
      .given(endTurn(cook))
      .when(use('inspire:courage', [cook]))
      .gives({ type: 'ActionTaken', action: 'move' }, 'FeatUsed', 'ConditionsEnded', 'ConditionBegan');
    expect(conditionsOf(inspired.given(endTurn(cook), endTurn(goran)), cook)).toEqual([]);
    expect(
      [9, 10, 14].map((save) =>
        conditionsOf(
          inspired.given(endTurn(cook), use('inspire:fear', [bosun], { [`save:${bosun}`]: save })),
          bosun,
        ),
      ),
    ).toEqual([['panicked'], ['shaken'], []]);
  });

  test('a Master Plan holds for three rounds, and then fades by 1 a round', () => {
    let scene = given(
      edit(goran, { feats: ['master-plan'] }),
      fight(goran),
      use('master-plan', [], { check: 15 }),
    );
    const bonuses = Array.from({ length: 5 }, () => {
      const bonus = bonusOf(scene, check('notice'));
      scene = scene.given(endTurn(goran));
      return bonus;
    });
    expect(bonuses).toEqual([2, 2, 2, 1, 0]);
  });

  test('Suggestion needs Fascinate first, and a feat that is no action says so', () => {
    const charmer = given(edit(goran, { feats: ['fascinate:bluff', 'suggestion', 'run'] }));
    charmer.when(use('suggestion', [bosun])).isRefused('Goran must fascinate Bosun first.');
    charmer
      .given(use('fascinate:bluff', [bosun]))
      .when(use('suggestion', [bosun]))
      .gives('FeatUsed', failed('save', 1, 10));
    charmer.when(use('run')).isRefused(/Run is not an action/);
    charmer.when(use('rage')).isRefused('Goran does not have the feat Rage.');
  });

  test('Ritual Cannibalism gives a recovery check and +1 Toughness', () => {
    const fed = given(
      edit(goran, { feats: ['ritual-cannibalism'] }),
      blow(goran, 1),
      use('ritual-cannibalism', [], { 'damage-recovery': 10 }),
    );
    expect([fed.marks(goran), bonusOf(fed, check('toughness'))]).toEqual([{}, 1]);
  });
});
