import { describe, expect, test } from 'vitest';
import { bosun, cook, goran, kana } from './company.ts';
import { adjust, attack, blow, edit, END_SCENE, endTurn, fight, type Options } from './moves.ts';
import { given, type Move, type Scene } from './scene.ts';

const shake = (options: Options<'ApplyCondition'>): Move => ({
  type: 'ApplyCondition',
  characterId: goran,
  condition: 'shaken',
  ...options,
});
const CHECK: Move = { type: 'RollCheck', characterId: goran, check: 'notice' };
const isShaken = (scene: Scene) => scene.preview({ ...CHECK, force: true }).rolls[0]?.bonus === -2;

/** Whether he is shaken now, and after each move. */
function shakenThrough(start: Scene, ...moves: Move[]): boolean[] {
  let scene = start;
  return [isShaken(start), ...moves.map((move) => isShaken((scene = scene.given(move))))];
}

describe('X2: rounds', () => {
  test('in a fight, one round is over when the turn in which it began comes again', () => {
    const scene = given(fight(kana, goran), shake({ rounds: 1 }));
    expect(shakenThrough(scene, endTurn(kana), CHECK, endTurn(goran))).toEqual([true, true, true, false]);
  });

  test('outside a fight, each of his rolls takes a round, but no one else’s and no secret one', () => {
    const secret: Move = {
      type: 'CallForCheck',
      characterId: goran,
      check: 'notice',
      difficulty: 10,
      how: 'secret',
    };
    const moves = [{ ...CHECK, characterId: kana }, secret, CHECK, CHECK];
    expect(shakenThrough(given(shake({ rounds: 2 })), ...moves)).toEqual([true, true, true, true, false]);
  });

  test('one that began before a fight is over when its second round starts', () => {
    const scene = given(shake({ rounds: 1 }));
    expect(shakenThrough(scene, fight(kana, goran), endTurn(kana), endTurn(goran))).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });

  test('the end of a fight finishes its round', () => {
    const after = (rounds: number) =>
      shakenThrough(given(fight(kana, goran), shake({ rounds })), { type: 'EndCombat' }, CHECK);
    expect([after(1), after(2)]).toEqual([
      [true, false, false],
      [true, true, false],
    ]);
  });
});

describe('X2: until the end of their next turn', () => {
  const until = 'their-turn-end';

  test('it lasts through a turn that is still to come', () => {
    const scene = given(fight(kana, goran), shake({ until }));
    expect(scene.feed()?.text).toBe("Goran is shaken through Goran's turn.");
    expect(shakenThrough(scene, endTurn(kana), endTurn(goran))).toEqual([true, true, false]);
  });

  test('given in his own turn, it lasts through the one after', () => {
    const scene = given(fight(goran, kana), shake({ until }));
    expect(shakenThrough(scene, endTurn(goran), endTurn(kana), endTurn(goran))).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });

  test('it can go by its source, and outside a fight it is one round', () => {
    const scene = given(fight(kana, goran), shake({ until: 'source-turn-end', sourceId: kana }));
    expect(shakenThrough(scene, endTurn(kana), endTurn(goran), endTurn(kana))).toEqual([
      true,
      true,
      true,
      false,
    ]);
    expect(shakenThrough(given(shake({ until })), CHECK)).toEqual([true, false]);
  });
});

test('a made-up condition is ended for several by its name, and their others stay', () => {
  const characterIds = [bosun, cook];
  const scene = given(
    ...['Blessed', 'Cursed'].map((name): Move => ({ type: 'ApplyCondition', characterIds, name })),
    { type: 'EndCondition', characterIds, condition: 'made-up', name: 'Blessed' },
  );
  expect(characterIds.map((id) => scene.card(id).conditions.map(({ name }) => name))).toEqual([
    ['Cursed'],
    ['Cursed'],
  ]);
});

describe('T4: newly staggered or disabled', () => {
  const ready = given(edit(goran, { abilities: { dex: 3 } }), fight(goran, bosun), endTurn(goran));
  const defense = (scene: Scene) => scene.difficulties(attack(bosun, goran, { force: true })).attack;

  test.each([false, true])(
    'there is no Dodge or Parry until the lost turn is over (lethal: %s)',
    (lethal) => {
      const struck = ready.given(blow(goran, 15, lethal));
      const losing = struck.given(endTurn(bosun));
      expect([ready, struck, losing, losing.given(endTurn(goran))].map(defense)).toEqual([13, 10, 10, 13]);
    },
  );

  test('a lesser mark costs only the turn, and keeping the turn keeps the guard', () => {
    const kept = ready.given(blow(goran, 15), {
      type: 'SpendConviction',
      characterId: goran,
      use: 'shake-off',
    });
    expect([ready.given(blow(goran, 10)), kept].map(defense)).toEqual([13, 13]);
  });
});

describe('V4: a dramatic scene', () => {
  const round = [endTurn(kana), endTurn(goran)];
  const rollers = (...moves: Move[]) =>
    given(...moves, END_SCENE).entry.events.flatMap((event) =>
      event.type === 'DieRolled' && event.purpose === 'regain-conviction' ? event.characterId : [],
    );
  const drained = adjust(goran, { conviction: 0 });

  test('a whole round with no Conviction gives a Cha check to each hero whose pool is not full', () => {
    expect(rollers(drained, fight(kana, goran), ...round)).toEqual([goran]);
    expect(rollers(drained, adjust(kana, { conviction: 1 }), fight(kana, goran), ...round)).toEqual([
      kana,
      goran,
    ]);
  });

  test('part of a round does not, nor does an NPC’s, nor the scene before', () => {
    expect(rollers(drained, fight(kana, goran), endTurn(kana))).toEqual([]);
    expect(rollers(fight(kana, goran), drained, ...round)).toEqual([]);
    expect(rollers(drained, adjust(bosun, { conviction: 0 }), fight(bosun), endTurn(bosun))).toEqual([]);
    expect(rollers(drained, fight(kana, goran), ...round, END_SCENE)).toEqual([]);
  });
});
