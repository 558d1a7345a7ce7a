import { describe, expect, test } from 'vitest';
import { bosun, cook, goran, kana, rex } from './company.ts';
import { attack, cast, edit, endTurn, failed, fight, made, on } from './moves.ts';
import { given, type Scene } from './scene.ts';

const conditionsOf = (scene: Scene, id: string) => scene.card(id).conditions.map(({ key }) => key);

test.each([
  ['wind-shaping', 'raise-a-wind'],
  ['light-shaping', 'darkness'],
  ['earth-shaping', 'earthquake'],
  ['plant-shaping', 'entangle'],
  ['fire-shaping', 'feed-a-fire'],
  ['ward', 'against-creatures'],
])('P8: %s (%s) costs the same for four as for one, and has one check', (power, choice) => {
  const [one, four] = [on(bosun), on(bosun, cook, goran, rex)].map((targets) =>
    cast(power, { choice, ...targets }),
  );
  if (!one || !four) throw new Error('There are two casts.');
  expect(given().difficulties(four)).toEqual(given().difficulties(one));
  expect(given().preview(four).cast?.takes).toBe(given().preview(one).cast?.takes);
  expect(
    given()
      .preview(four)
      .rolls.filter(({ name }) => name === 'check'),
  ).toHaveLength(1);
  expect(
    given(four).entry.events.filter((event) => event.type === 'DieRolled' && event.name === 'check'),
  ).toHaveLength(1);
});

test('P8: a home-made power can cover an area', () => {
  const scene = given(
    { type: 'DefinePower', name: 'Fog', text: 'Rolls in.', fatiguing: true, check: 10, area: true },
    edit(kana, { powers: [{ power: 'fog' }] }),
  );
  expect(scene.difficulties(cast('fog', on(bosun, cook)))).toEqual({ resilience: 15, check: 10 });
});

test("a wind calls for its save again in each of its caster's turns, from those who made it too", () => {
  const saves = (bosuns: number, cooks: number) => ({ [`save:${bosun}`]: bosuns, [`save:${cook}`]: cooks });
  const raised = given(
    fight(kana, goran),
    cast('wind-shaping', {
      choice: 'raise-a-wind',
      ...on(bosun, cook),
      dice: { [`check:${kana}`]: 5, ...saves(1, 20) },
    }),
  );
  const blown = (scene: Scene) => [bosun, cook].map((id) => conditionsOf(scene, id));
  expect(blown(raised)).toEqual([['windblown'], []]);
  const waiting = raised.given(endTurn(kana, { dice: saves(20, 1) }));
  expect(blown(waiting)).toEqual([['windblown'], []]);
  const again = waiting.given(endTurn(goran, { dice: saves(20, 1) }));
  expect(blown(again)).toEqual([[], ['windblown']]);

  const left = again.given((scene) => ({
    type: 'EndEffect',
    effectId: scene.effectId('wind-shaping'),
    targetId: cook,
  }));
  expect(blown(left.given(endTurn(kana), endTurn(goran)))).toEqual([['windblown'], []]);
});

describe('Elemental Blast', () => {
  const blast = (options: Parameters<typeof cast>[1]) =>
    cast('elemental-blast', { ...on(bosun), ...options });

  test('widened, it rolls no attack, and a Reflex save halves it', () => {
    expect(given().difficulties(blast({ widen: true }))).toEqual({ resilience: 21, save: 19 });
    given()
      .when(
        blast({
          widen: true,
          ...on(bosun, cook),
          dice: { [`save:${cook}`]: 20, [`resilience:${kana}`]: 20 },
        }),
      )
      .gives(
        'PowerCast',
        made('resilience'),
        failed('save'),
        failed('toughness', 20, 23),
        'Marked',
        made('save'),
        made('toughness', 20, 19),
      );
  });

  test('its increment is 5 ft for each working rank, and it reaches ten', () => {
    const bonusAt = (distance: number, ranksOnResilience = 0) =>
      given()
        .preview(blast({ distance, ranksOnResilience }))
        .rolls.find(({ name }) => name === 'attack')?.bonus;
    expect([bonusAt(64), bonusAt(65), bonusAt(650), bonusAt(50, 8)]).toEqual([0, -2, -20, -4]);
    expect(given().preview(blast({ distance: 650 })).cast?.splits[1]?.effectOdds).toBe(0);
    for (const widen of [false, true])
      given()
        .when(blast({ distance: 651, widen }))
        .isRefused('With 13 ranks, Elemental Blast reaches only 650 ft.');
  });

  test('a long cast keeps its distance, and a power with no range takes none', () => {
    const begun = given(blast({ distance: 130, time: 'full-round' }));
    expect(begun.preview({ type: 'FinishCasting', characterId: kana }).rolls[1]).toMatchObject({
      name: 'attack',
      bonus: -4,
    });
    given()
      .when(cast('cure', { distance: 5 }))
      .isRefused(/no range to measure/);
  });
});

test.each([
  ['javelin', undefined, 150],
  ['spear', true, 100],
  ['short-bow', undefined, 600],
  ['net', undefined, 10],
])('A2: a %s reaches so far, and no further', (weapon, thrown, distance) => {
  const scene = given(edit(goran, { weapons: [{ weapon }] }));
  const throwAt = (feet: number) => attack(goran, bosun, { weapon, thrown, distance: feet, lethal: false });
  scene.when(throwAt(distance)).accepted();
  scene.when(throwAt(distance + 1)).isRefused(new RegExp(`reaches only ${distance} ft`));
});
