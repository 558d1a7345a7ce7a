import { expect, test } from 'vitest';
import { bosun, cook, goran, kana } from './company.ts';
import { attack, cast, edit, endTurn, fight, on } from './moves.ts';
import { at, mapped, put } from './on-map.ts';
import { given, PLAYER, SPECTATOR, type Move, type Scene } from './scene.ts';

const minion = edit(cook, { minion: true });
const guard = (masterId: string | null = bosun): Move => ({
  type: 'GuardMaster',
  characterId: cook,
  targetId: masterId ?? undefined,
});
const guarded = given(minion, guard());

/** Who saves against the blow. */
const struckIn = (scene: Scene, move = attack(kana, bosun)) =>
  scene
    .given(move)
    .entry.events.flatMap((event) =>
      event.type === 'DieRolled' && event.name === 'toughness' ? event.characterId : [],
    );

test('Z6: a minion takes a hit that was meant for its master, and no preview tells of it', () => {
  const scene = guarded.given(attack(kana, bosun, { dice: { [`toughness:${cook}`]: 1 } }));
  expect(scene.feed(SPECTATOR)?.headline).toBe('Kana cuts down Cook, and Bosun is spared the blow.');
  expect(guarded.preview(attack(kana, bosun), PLAYER)).toEqual(given().preview(attack(kana, bosun), PLAYER));
  expect(struckIn(scene)).toEqual([bosun]);
});

test('Z6: it takes both of two weapons, and a power that must hit', () => {
  const twice = attack(kana, bosun, {
    lethal: false,
    weapon: 'unarmed',
    offHand: 'unarmed',
    modifiers: { attack: 10 },
  });
  expect(struckIn(guarded, twice)).toEqual([cook]);
  expect(struckIn(guarded, cast('elemental-blast', on(bosun)))).toEqual([cook]);
});

test('Z6: once a round', () => {
  const scene = guarded.given(fight(kana, goran, bosun, cook), attack(kana, bosun), endTurn(kana));
  expect(struckIn(scene, attack(goran, bosun))).toEqual([bosun]);
});

test('Z6: only within 10 ft, not in melee with someone else, and in sight', () => {
  const scene = mapped({ [kana]: 45, [bosun]: 50, [cook]: 60, [goran]: 70 }, minion, guard());
  expect(struckIn(scene)).toEqual([cook]);
  const hindrances: Move[] = [
    put(cook, at(50, 65)),
    put(goran, at(65)),
    { type: 'HideCharacter', characterId: cook },
    guard(null),
  ];
  for (const each of hindrances) expect(struckIn(scene.given(each))).toEqual([bosun]);
});

test('Z6: a minion guards no enemy, and stops when it changes sides', () => {
  given(minion)
    .when(guard(kana))
    .isRefused(/^Cook is not on the side of Kana/);
  expect(struckIn(guarded.given(edit(cook, { side: 'ally' })))).toEqual([bosun]);
});

test('Z6: only a minion guards, and only someone else', () => {
  given().when(guard()).isRefused('Only a minion takes a blow for its master.');
  guarded.when(guard(cook)).isRefused('A minion guards someone else.');
});
