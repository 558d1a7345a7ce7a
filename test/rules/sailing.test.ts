import { describe, expect, test } from 'vitest';
import { between } from '../../shared/game/model/geometry.ts';
import { directionOf, HEADINGS, bearingTo } from '../../shared/game/topics/ships/bearings.ts';
import { pointOfSail, reachOf } from '../../shared/game/topics/ships/sailing.ts';
import { required } from '../../shared/required.ts';
import { pictureId } from '../support/game-table.ts';
import { aboard, atSea, captain, charted, fire, gull, junk, refit, set, shipIn } from './at-sea.ts';
import { bosun, goran, kana } from './company.ts';
import {
  adjust,
  blow,
  edit,
  END_SCENE,
  endTurn,
  failed,
  fight,
  made,
  rounds,
  type Options,
} from './moves.ts';
import { move, put } from './on-map.ts';
import { PLAYER, type Move, type Scene } from './scene.ts';

const sail = (x: number, y: number, options?: Options<'Sail'>): Move => ({
  type: 'Sail',
  characterId: gull,
  to: { x, y },
  ...options,
});
const turn = (heading: number): Move => ({ type: 'Sail', characterId: gull, heading });
const wind = (from: number): Move => ({ type: 'SetWind', from });
const tack = (check: number): Move => ({ type: 'Tack', characterId: gull, dice: { check, toughness: 1 } });

const underWay = charted(100, 100).given(captain(), fight(kana, gull));

function reachIn(scene: Scene) {
  const { heading, helm } = shipIn(scene);
  const reach = reachOf({
    at: { x: 0, y: 0 },
    heading,
    wind: scene.view.sea.wind,
    helm: required(helm, 'helm'),
  });
  return Object.fromEntries(reach.map((each) => [each.heading, each.feet]));
}

describe('sailing', () => {
  test('Y5: each heading is the bearing of its own direction', () => {
    expect(HEADINGS.map((heading) => bearingTo({ x: 0, y: 0 }, directionOf(heading)))).toEqual(HEADINGS);
    expect(directionOf(4).x).toBe(1);
  });

  test('Y5: the wind takes its share of the speed', () => {
    expect(HEADINGS.slice(0, 9).map((heading) => pointOfSail(heading, 0).share)).toEqual([
      0, 0.5, 0.5, 0.75, 0.75, 0.75, 1, 1, 0.9,
    ]);
  });

  test('Y5: it turns one fewer into the wind, and keeps the worst share that it has met', () => {
    expect(reachIn(underWay.given(wind(4)))).toEqual({
      0: 30,
      1: 30,
      2: 20,
      3: 20,
      12: 30,
      13: 30,
      14: 30,
      15: 30,
    });
    expect(reachIn(underWay.given(wind(0), refit(gull, { oared: true, maneuver: 1 })))).toEqual({
      0: 40,
      1: 40,
      15: 40,
    });
  });

  test('Y5: legs and turns add up in a round', () => {
    const scene = underWay.given(sail(500, 470, { heading: 3, by: PLAYER }));
    scene.when(turn(5)).isRefused('Gull cannot turn that far this round.');
    scene
      .when(sail(520, 470))
      .isRefused('That is 20 ft, and on that heading Gull can go only 10 ft more this round.');
    scene.given(sail(510, 470), ...rounds(1), sail(550, 470));
  });

  test('Y5: outside a fight it goes anywhere, with those aboard', () => {
    const scene = charted(100, 100).given(wind(8), aboard(goran, gull), sail(500, 900));
    expect([shipIn(scene).heading, scene.card(goran).at?.y]).toEqual([8, expect.closeTo(900, -1)]);
    scene.when(move(gull, { x: 1, y: 1 })).isRefused(/Sail it instead/);
  });

  test('Y5: only a tack keeps its way through the wind', () => {
    const scene = underWay.given(wind(1));
    expect(reachIn(scene)[3]).toBe(0);
    const tacked = scene
      .when(tack(10))
      .gives('TackTried', 'UsedThisRound', made('check', 15, 15), 'TackEnded');
    expect(reachIn(tacked)).toMatchObject({ 1: 0, 3: 20 });
    tacked.when(tack(10)).isRefused('Gull can tack only once a round.');
    scene
      .given(refit(gull, { quality: -1 }))
      .when(tack(20))
      .isRefused(/^Only an average crew/);
    underWay
      .given(wind(6))
      .when(tack(20))
      .isRefused(/cannot turn as far as the wind/);
  });

  test('Y5: a failed tack leaves it in irons, and each later try is easier', () => {
    const scene = underWay.given(wind(0), tack(9), ...rounds(1));
    expect([shipIn(scene).isInIrons, scene.card(gull).at]).toEqual([true, { x: 500, y: 510 }]);
    scene.when(turn(2)).isRefused(/is in irons/);
    scene.given(tack(9), turn(2));
  });

  test('Y5: one that fails by 10 strains the rigging', () => {
    const scene = atSea.given(fight(gull), tack(1));
    expect(shipIn(scene).rigging).toMatchObject({ wounded: 1 });
  });

  test('Y3 Y5: a ramming sails into contact, and ends the round’s way', () => {
    const ram: Move = { type: 'Ram', characterId: gull, targetId: junk };
    charted(500, 400)
      .given(fight(gull, junk))
      .when(ram)
      .isRefused(/can go only 40 ft/);
    const scene = charted(500, 440).given(set(junk, { heading: 4 }), fight(gull, junk));
    expect(scene.preview(ram).ship).toEqual({ angle: 'side' });
    const rammed = scene.given(ram);
    expect(rammed.card(gull).at).toEqual({ x: 500, y: 470 });
    rammed.when(sail(500, 465)).isRefused(/no further/);
  });
});

describe('those aboard', () => {
  const crewed = atSea.given(
    captain(),
    edit(kana, {
      skills: { bluff: 5, 'knowledge:science': 1, 'knowledge:sea-lore': 1, 'craft:carpentry': 1 },
    }),
  );
  const fighting = crewed.given(fight(kana, gull));
  const by = (type: 'RouseCrew' | 'LayGuns' | 'MendLeak', check = 20, characterId: string = kana): Move => ({
    type,
    characterId,
    dice: { check },
  });

  test('B9: leave the map with their ship, and come back with it', () => {
    const gone = charted(100, 100).given(captain(), put(gull, null));
    expect([gone.card().at, shipIn(gone).command]).toEqual([undefined, 2]);
    expect(gone.given(put(gull, { x: 200, y: 200 })).card().at?.x).toBeCloseTo(200, -2);
  });

  test('B9: stay on the deck when the map is given a larger scale', () => {
    const picture = pictureId(1);
    const scene = charted(100, 100).given(
      { type: 'SetMap', width: 1000, height: 1000, picture },
      captain(),
      move(kana, { x: 510, y: 500 }),
      { type: 'SetMap', width: 3000, height: 3000, picture },
    );
    expect(between(required(scene.card().at, 'place'), { x: 1500, y: 1500 })).toBeLessThanOrEqual(15);
  });

  test('Y6: must be aboard to help, and it takes a standard action', () => {
    crewed.when(by('RouseCrew', 20, goran)).isRefused('Goran is not aboard a ship.');
    fighting
      .given(by('RouseCrew'))
      .when(by('LayGuns'))
      .isRefused(/^That takes a standard action/);
  });

  test('Y6: a speech raises the quality for five rounds, and three in a row speed the reloading', () => {
    const roused = fighting.given(by('RouseCrew'));
    expect([4, 5].map((count) => shipIn(roused.given(...rounds(count))).quality)).toEqual([1, 0]);
    const reloadAfter = (...checks: number[]) =>
      shipIn(fighting.given(...checks.flatMap((check) => [endTurn(kana), by('RouseCrew', check)]), fire()))
        .guns?.port?.reloadsIn;
    expect([reloadAfter(20, 20), reloadAfter(20, 20, 20), reloadAfter(20, 1, 20, 20)]).toEqual([10, 8, 10]);
  });

  test('Y6: someone untrained lays the guns with Int, and pumps with Str', () => {
    const scene = fighting.given(
      aboard(goran, gull),
      set(gull, { leak: 'minor' }),
      { type: 'JoinCombat', characterId: goran },
      endTurn(kana),
    );
    const labels = (['LayGuns', 'MendLeak'] as const).map(
      (type) => scene.preview(by(type, 20, goran)).rolls[0]?.label,
    );
    expect(labels).toEqual(['Int check', 'Str check']);
  });

  test('Y6: a fall into water is a fall overboard, and one onto the deck is not', () => {
    const fall = (onto?: 'water'): Move => ({ type: 'Fall', characterId: kana, feet: 5, onto });
    const onDeck = underWay.given(fall());
    expect(shipIn(onDeck).aboard).toMatchObject([{ characterId: kana }]);
    const overboard = underWay.given(fall('water'));
    expect(shipIn(overboard).aboard).toEqual([]);
    const at = required(overboard.view.characters[kana]?.at, 'place');
    expect(between(at, { x: 100, y: 100 })).toBeGreaterThan(15);
  });

  test('Y6: laid guns add 2 to one volley', () => {
    const laid = fighting.given(by('LayGuns'));
    expect([laid, laid.given(fire())].map((scene) => shipIn(scene).guns?.starboard?.bonus)).toEqual([9, 7]);
  });

  test('Y6: a carpenter helps with a leak’s save in a fight, and stops it afterwards', () => {
    const pumped = fighting.given(set(gull, { leak: 'minor' }), by('MendLeak', 9));
    expect(pumped.when(endTurn(kana)).feed()?.rolls).toMatchObject([{ bonus: 15, difficulty: 15 }]);
    const leaking = crewed.given(set(gull, { leak: 'minor' }));
    leaking.when(by('MendLeak', 18)).gives('ShipHelped', failed('check', 19, 20));
    expect(shipIn(leaking.given(by('MendLeak', 19))).leak).toBeNull();
    crewed.when(by('MendLeak')).isRefused('Gull has no leak.');
  });

  test('Y6: a Dangerous Captain takes 2 and the command bonus off a Defense', () => {
    const ruse: Move = {
      type: 'Outwit',
      characterId: kana,
      targetId: junk,
      ruse: 'confuse',
      dice: { [`check:${bosun}`]: 1 },
    };
    const scene = crewed.given(edit(bosun, { levels: { warrior: 3 } }), captain(bosun, junk));
    scene.when(ruse).isRefused('That takes the feat Dangerous Captain.');
    const outwitted = scene.given(edit(kana, { feats: ['dangerous-captain'] }), ruse);
    expect([scene, outwitted].map((each) => shipIn(each, junk).defense)).toEqual([6, 3]);
  });

  test('Y6: a player’s hero spends a move action to change station', () => {
    const scene = fighting.given(aboard(kana, gull, { station: 'below', by: PLAYER }));
    expect(shipIn(scene).aboard).toEqual([{ characterId: kana, station: 'below' }]);
    expect(scene.view.turn?.actionsLeft[kana]).not.toContain('full-round');
  });
});

describe('boarding', () => {
  const board: Move = { type: 'Board', characterId: gull, targetId: junk };
  const alongside = charted(530, 500).given(
    captain(),
    aboard(bosun, junk),
    refit(junk, { crew: 12, quality: 1 }),
  );

  test('Y6: needs ships that touch', () => {
    charted(600, 500)
      .when(board)
      .isRefused(/is 75 ft away/);
  });

  test('Y6: starts a fight, with each crew as one group of minions on its own deck', () => {
    const scene = alongside.given({ ...board, by: PLAYER });
    const [ours, theirs] = [scene.made.slice(0, 8), scene.made.slice(8)];
    expect(scene.view.turn?.places).toEqual(
      expect.arrayContaining([[kana, gull], [junk], [bosun], ours, theirs]),
    );
    expect(theirs.map((id) => scene.card(id))).toMatchObject(
      Array(3).fill({ side: 'foe', level: 3, carrier: { id: junk } }),
    );
    expect(scene.card(ours[0])).toMatchObject({ side: 'ally', carrier: { id: gull } });
    scene.when({ ...board, force: true }).isRefused('Both crews are on deck already.');
  });

  test('Y6: a minion who falls is lost to the crew, and the rest go with the scene', () => {
    const boarded = alongside.given(board);
    const scene = boarded.given(blow(boarded.made[8] ?? '', 9, true), END_SCENE);
    expect(shipIn(scene, junk).crew).toBe(8);
    expect(Object.keys(scene.view.characters)).toEqual(Object.keys(alongside.view.characters));
  });

  test('Y6: one whom the GM marks dead is lost to the crew too', () => {
    const boarded = alongside.given(board);
    expect(shipIn(boarded.given(adjust(boarded.made[8] ?? '', { dead: true })), junk).crew).toBe(8);
  });

  test('Y6: hands who were knocked out do not come on again', () => {
    const boarded = alongside.given(board);
    const beaten = boarded.given(
      ...boarded.made.slice(8).map((id) => adjust(id, { fatigue: 'unconscious' })),
    );
    expect(beaten.given({ ...board, force: true }).made).toEqual([]);
  });

  test('Y6: a crew that has stopped fighting stays out of it', () => {
    expect(alongside.given(set(junk, { hasStruck: true }), board).made).toHaveLength(8);
  });

  test('B9: a hero walks from one deck to the other', () => {
    expect(alongside.given(move(kana, { x: 525, y: 500 })).card().carrier).toEqual({ id: junk });
  });
});
