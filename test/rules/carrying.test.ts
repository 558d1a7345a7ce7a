import { expect, test } from 'vitest';
import { viewTable } from '../../shared/engine/views/table.ts';
import { playOf } from '../../shared/game/decide.ts';
import { RULES } from '../../shared/game/index.ts';
import { carry } from '../../shared/game/rules/steps/placing.ts';
import { distanceFor } from '../../shared/game/rules/steps/reach.ts';
import { bosun, cook, goran, kana, rex } from './company.ts';
import { at, mapped, move, put } from './on-map.ts';
import { Scene, SPECTATOR } from './scene.ts';

const playAt = ({ table }: Scene) => playOf(table.game, { seq: 99, seed: 'any' });

function carrying(scene: Scene, characterId: string, carrierId: string, isSeated?: true): Scene {
  const play = playAt(scene);
  carry(play, characterId, carrierId, isSeated);
  return new Scene({ ...scene.table, game: play.game });
}

const shore = mapped(
  { [kana]: 10, [goran]: 15, [rex]: 50, [bosun]: 100 },
  { type: 'UpdateCharacter', characterId: rex, sheet: { size: 'colossal' } },
);
const seated = carrying(shore, kana, rex, true);
const aboard = carrying(carrying(shore, kana, rex), goran, rex).given(put(kana, at(60)), put(goran, at(45)));

test('B9: whoever is seated shares the token, and is measured from it', () => {
  expect(seated.card().at).toEqual(at(50));
  expect(distanceFor(playAt(seated), kana, bosun)).toBe(40);
  for (const goes of [move(rex, at(70)), put(kana, at(70))]) {
    const scene = seated.given(goes);
    expect([scene.card().at, scene.card(rex).at]).toEqual([at(70), at(70)]);
  }
});

test('B9: those aboard each have a place, and keep it as the carrier moves', () => {
  const boarded = carrying(carrying(shore, kana, rex), goran, rex);
  expect(boarded.card(kana).at).not.toEqual(boarded.card(goran).at);
  const scene = carrying(aboard, cook, goran, true).given(move(rex, at(150)));
  expect([kana, goran, cook].map((id) => scene.card(id).at)).toEqual([at(160), at(145), at(145)]);
});

test('B9: no one walks off unawares, though the GM can put them off', () => {
  expect(aboard.given(move(kana, at(40))).card().carrier).toEqual({ id: rex });
  aboard.when(move(kana, at(80))).isRefused('That would take Kana off T-Rex. Leave it first.');
  expect(aboard.given(put(kana, at(80))).feed()?.text).toContain('Kana is no longer on T-Rex.');
});

test('B9: they are set down where they are if the carrier is removed, and leave the map if it does', () => {
  expect(aboard.given({ type: 'RemoveCharacter', characterId: rex }).card()).toMatchObject({
    at: at(60),
    carrier: undefined,
  });
  expect(aboard.given(put(rex, null)).card()).toMatchObject({ at: undefined, carrier: { id: rex } });
});

test('B9: they are still carried with no map, and come onto the next one together', () => {
  const scene = aboard.given({ type: 'RemoveMap' }, { type: 'SetMap', width: 200, height: 200, place: true });
  expect([kana, goran].map((id) => scene.card(id).carrier)).toEqual([{ id: rex }, { id: rex }]);
});

test('B9, G7: a hidden carrier is not named, even by those whom it moves', () => {
  const scene = aboard.given({ type: 'HideCharacter', characterId: rex }, move(rex, at(150)));
  const view = viewTable(RULES, scene.table, SPECTATOR);
  expect(view.characters[kana]?.at).toEqual(at(160));
  expect(JSON.stringify([view, scene.feed(SPECTATOR)])).not.toMatch(RegExp(`${rex}|T-Rex`));
});
