import { expect, test } from 'vitest';
import { bosun, cook, goran, kana, rex } from './company.ts';
import { adjust, attack, blow, cast, edit, END_SCENE, endTurn, fight, on } from './moves.ts';
import { at, mapped, put } from './on-map.ts';
import { given, PLAYER, SPECTATOR, type Move, type Scene } from './scene.ts';

const leave = (characterId: string): Move => ({ type: 'LeaveScene', characterId });
const allow = (characterId: string): Move => ({ type: 'AllowExit', characterId });
const prevent = (theirs: number, ours: number): Move => ({
  type: 'PreventExit',
  characterId: kana,
  targetId: bosun,
  dice: { [`check:${bosun}`]: theirs, [`check:${kana}`]: ours },
});
const stateOf = (scene: Scene, id: string) => scene.card(id).conditions.map(({ key }) => key);
const battle = mapped(
  { [kana]: 10, [bosun]: 15 },
  fight(kana, bosun, goran),
  endTurn(kana),
  endTurn(bosun),
  endTurn(goran),
);

test('Z4: a point takes a character out of the fight and off the map, with their recovery, once', () => {
  const scene = battle.given(
    blow(kana, 1),
    { type: 'LeaveScene', characterId: kana, by: PLAYER },
    allow(kana),
  );
  expect(scene.feed(SPECTATOR)?.headline).toBe("Kana leaves the scene. It is Bosun's turn.");
  expect([scene.marks(kana), scene.card().at, scene.view.combat?.order]).toEqual([
    {},
    undefined,
    [bosun, goran],
  ]);
  const ended = scene.given(END_SCENE);
  expect(ended.entry.events).not.toContainEqual(
    expect.objectContaining({ type: 'DieRolled', characterId: kana }),
  );
  expect(stateOf(ended, kana)).toEqual([]);
});

test('Z4: whoever has left can neither act nor be reached, and is in no fight or map that follows', () => {
  const scene = given(leave(kana), allow(kana));
  scene.when(attack(kana, bosun)).isRefused(/^Kana has left the scene/);
  scene.when(attack(bosun, kana)).isRefused('Kana has left the scene.', 'stale');
  scene.when(leave(kana)).isRefused('Kana has left the scene.', 'stale');
  const later = scene.given({ type: 'StartCombat' }, { type: 'SetMap', width: 50, height: 50, place: true });
  expect([later.view.combat?.order.includes(kana), later.card().at]).toEqual([false, undefined]);
  later.when({ type: 'JoinCombat', characterId: kana }).isRefused(/^Kana has left the scene/);
});

test('Z4: whoever has left cannot be helped or seated, and no area catches them', () => {
  const scene = mapped({ [kana]: 10, [bosun]: 40 }, leave(goran), allow(goran), put(goran, at(45)));
  scene.when(cast('combat-sense', on(goran))).isRefused('Goran has left the scene.', 'stale');
  scene
    .when({ type: 'SeatRiders', characterId: goran, mountId: rex, force: true })
    .isRefused(/^Goran has left the scene/);
  const blast = scene.given(cast('elemental-blast', { at: at(45), radius: 10, widen: true }));
  expect(JSON.stringify(blast.entry.events)).not.toContain(`"${goran}"`);
});

test('Z4: another’s point buys an opposed check to stop it, and nothing else does', () => {
  const scene = battle.given(leave(bosun));
  scene.when(attack(kana, bosun)).isRefused(/only a point of Conviction can stop that/);
  const [stopped, gone] = [scene.given(prevent(10, 6)), scene.given(prevent(10, 5))];
  expect([stateOf(stopped, bosun), stateOf(gone, bosun)]).toEqual([[], ['departed']]);
  expect([stopped, gone].map((each) => each.feed(SPECTATOR)?.headline)).toEqual([
    'Kana stops Bosun from leaving.',
    'Bosun gets away from Kana.',
  ]);
  expect(gone.card().conviction.current).toBe(battle.card().conviction.current - 1);
  gone.when(prevent(1, 20)).isRefused('Bosun has left the scene.', 'stale');
  scene
    .given(adjust(kana, { conviction: 0 }))
    .when(prevent(1, 20))
    .isRefused(/no Conviction left/);
});

test('Z4: unopposed, it is done by the leaver’s next turn, or at once with no other side in sight', () => {
  const scene = battle.given(leave(bosun), endTurn(kana));
  expect([stateOf(scene, bosun), scene.view.turn?.acting]).toEqual([['departed'], [goran]]);
  const alone = given({ type: 'HideCharacter', characterIds: [rex, bosun, cook] }, leave(kana));
  expect(stateOf(alone, kana)).toEqual(['departed']);
});

test('Z4: the dying can leave, and roll no more to stay alive', () => {
  const failing = { dice: { [`damage-recovery:${goran}`]: 1, [`check:${goran}`]: 1 } };
  const scene = battle.given(adjust(goran, { damage: { dying: 1 } }), leave(goran), {
    type: 'AllowExit',
    characterId: goran,
    ...failing,
  });
  expect(scene.given(endTurn(kana), endTurn(bosun, failing)).card(goran).dead).toBe(false);
});

test('Z4, Z5: a rider takes the mount along, and comes back on it', () => {
  const scene = battle.given(
    edit(rex, { size: 'large' }),
    { type: 'SeatRiders', characterId: kana, mountId: rex },
    leave(kana),
    allow(kana),
  );
  expect([stateOf(scene, rex), scene.view.combat?.order]).toEqual([['departed'], [bosun, goran]]);
  expect(scene.given(END_SCENE).card(rex).leaderId).toBe(kana);
});

test.each(['burning', 'under-water'] as const)(
  'Z4, Z1: whoever has left is out of danger from %s',
  (hazard) => {
    const gone = given({ type: 'Expose', characterId: kana, hazard }, leave(kana), allow(kana));
    expect(gone.given({ type: 'PassTime', minutes: 10 }).card()).toEqual(gone.card());
  },
);
