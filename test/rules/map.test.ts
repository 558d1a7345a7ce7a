import { describe, expect, test } from 'vitest';
import { CREATURES } from '../../shared/game/content/creatures/creature-list.ts';
import { distanceBetween } from '../../shared/game/model/geometry.ts';
import type { Sheet } from '../../shared/game/model/sheet.ts';
import { RULES } from '../../shared/game/index.ts';
import { viewTable } from '../../shared/engine/views/table.ts';
import { pictureId } from '../support/game-table.ts';
import { bosun, cook, goran, kana, rex } from './company.ts';
import { adjust, attack, cast, edit, END_SCENE, endTurn, fight, on } from './moves.ts';
import { at, mapped, move, put } from './on-map.ts';
import { given, PLAYER, SPECTATOR, type Move, type Scene } from './scene.ts';

const condition = (characterId: string, key: 'prone' | 'slowed' | 'entangled' | 'grappled'): Move => ({
  type: 'ApplyCondition',
  characterId,
  condition: key,
});
const left = (scene: Scene, id: string = goran) => scene.view.turn?.actionsLeft[id];
const placesIn = ({ view }: Scene) => Object.values(view.characters).flatMap((each) => each.at ?? []);

describe('B1: the map', () => {
  test('whoever is off it plays as without one, and it goes with its scene', () => {
    const scene = mapped({ [goran]: 10, [cook]: 200 });
    scene.when(attack(goran, bosun)).accepted();
    scene.when(move(bosun, at(5))).isRefused('Bosun is not on the map. The GM can put them on it.');
    scene.when(move(goran, at(301))).isRefused('That is off the map, which is 300 by 100 ft.');
    const next = scene.given(END_SCENE);
    expect([next.view.map, placesIn(next)]).toEqual([null, []]);
    next.when(put(goran, at(5))).isRefused('This scene has no map. The GM can add one.');
  });

  test('a new scale keeps each spot on the picture, and a smaller map brings people to its edge', () => {
    const map = { type: 'SetMap', width: 100, height: 60, picture: pictureId(1) } as const;
    const scene = given(map, put(goran, at(80, 40)), {
      type: 'DrawOnMap',
      points: [at(10, 20)],
      text: 'Reef',
    });
    const halved = scene.given({ ...map, width: 50, height: 30 });
    expect([halved.card(goran).at, halved.view.map?.sketches[0]?.points]).toEqual([at(40, 20), [at(5, 10)]]);
    expect(scene.given({ type: 'SetMap', width: 50, height: 30 }).card(goran).at).toEqual(at(50, 30));
  });

  test('one step puts everyone in sight on it, apart, with the foes across from the party', () => {
    const scene = given({ type: 'HideCharacter', characterId: cook }, edit(rex, { size: 'huge' }), {
      type: 'SetMap',
      width: 150,
      height: 100,
      place: true,
    });
    const { characters } = scene.view;
    const apart = (one: string, other: string) =>
      distanceBetween(...([one, other].map((id) => ({ at: at(0), ...characters[id] })) as [never, never]));
    expect([apart(kana, goran), apart(rex, bosun), apart(kana, rex)]).toEqual([5, 10, 35]);
    expect(characters[cook]?.at).toBeUndefined();
  });

  test('G7: a newcomer in sight takes no notice of where the hidden stand', () => {
    const arrival: Move = { type: 'CreateCharacter', sheet: { name: 'Chen', levels: {} } };
    const placeOf = (scene: Scene) => scene.card(scene.made[0]).at ?? null;
    const spot = placeOf(mapped({ [kana]: 10 }, arrival));
    expect(placeOf(mapped({ [kana]: 10 }, put(cook, spot), arrival))).not.toEqual(spot);
    const hide: Move = { type: 'HideCharacter', characterId: cook };
    expect(placeOf(mapped({ [kana]: 10 }, put(cook, spot), hide, arrival))).toEqual(spot);
  });

  test('an encounter brings its map and its places, which are secret until then', () => {
    const picture = pictureId(7);
    const prepared = mapped(
      { [kana]: 290 },
      {
        type: 'PrepareEncounter',
        name: 'Raid',
        map: { width: 80, height: 60, picture },
        partyAt: at(12.5, 12.5),
        members: [{ sheet: { name: 'Pirate', levels: {} }, count: 2, places: [at(70, 30)] }],
      },
    );
    const isShown = ({ table }: Scene) =>
      RULES.showsPicture(table.game, picture, {
        isGm: false,
        sight: () => 'whole',
        isHidden: () => false,
        name: String,
      });
    const scene = prepared.given({ type: 'BringOn', encounterId: prepared.view.encounters[0]?.id ?? '' });
    expect([isShown(prepared), isShown(scene)]).toEqual([false, true]);
    expect([scene.card(kana).at, scene.card(scene.made[0]).at]).toEqual([at(12.5, 12.5), at(70, 30)]);
    expect(new Set(placesIn(scene).map((each) => JSON.stringify(each))).size).toBe(7);
  });
});

describe('B2, B3: size, speed and reach', () => {
  test.each([
    [at(15, 55), undefined, 5],
    [at(17.4), undefined, 5],
    [at(17.5), undefined, 10],
    [at(20), 'huge', 5],
    [at(12), 'colossal', 0],
  ] as const)('from 10, 50 to %o, %s, is %i ft', (point, size, feet) => {
    expect(distanceBetween({ at: at(10) }, { at: point, size })).toBe(feet);
  });

  test("a creature's are read from its listing, unless its sheet says", () => {
    const of = (name: string, more?: Partial<Sheet>) => {
      const sheet = { ...(CREATURES.find((each) => each.name === name) as Sheet), ...more };
      const scene = given({ type: 'CreateCharacter', sheet });
      const { speed, size, reach } = scene.card(scene.made[0]);
      return [speed, size, reach];
    };
    expect(of('Pteranodon')).toEqual([50, 'huge', 10]);
    expect(of('Allosaurus', { speed: 5, size: 'colossal' })).toEqual([5, 'colossal', 15]);
  });

  test('feats, powers and conditions change speed', () => {
    const speed = (...moves: Move[]) => given(...moves).card(kana).speed;
    const feats = ['improved-speed', 'improved-speed'];
    expect([
      speed(),
      speed(edit(kana, { feats })),
      speed(edit(kana, { feats, armour: 'breastplate' })),
    ]).toEqual([30, 50, 30]);
    expect([speed(condition(kana, 'slowed')), speed(condition(kana, 'prone'))]).toEqual([15, 5]);
    expect(speed(cast('supernatural-speed'))).toBe(110);
  });
});

describe('B4: moving', () => {
  const inFight = (...moves: Move[]) => mapped({ [goran]: 10, [bosun]: 45 }, ...moves, fight(goran, bosun));

  test('its cost goes by the whole of the move, to the nearest 5 ft', () => {
    const scene = inFight().given(move(goran, at(30)), move(goran, at(42)));
    expect(left(scene)).toEqual(['move', 'standard']);
    expect(scene.feed()?.text).toBe('Goran moves 10 ft.');
    const double = scene.given(move(goran, at(43)));
    expect([left(double), double.card(goran).conditions]).toEqual([[], []]);
    const run = double.given(move(goran, at(130)));
    expect(run.card(goran).conditions).toMatchObject([{ key: 'running' }]);
    run.when(move(goran, at(135))).isRefused('Goran can go no further this turn.');
    inFight()
      .when(move(goran, at(20), { via: [at(80)] }))
      .isRefused('That is 130 ft, and Goran can go only 120 ft more this turn.');
  });

  test('the view says how far is left, and for what', () => {
    expect(inFight(edit(goran, { feats: ['run'] })).given(move(goran, at(20))).view.turn?.movement).toEqual({
      [goran]: {
        feet: 10,
        limits: [
          { feet: 30, cost: 'move' },
          { feet: 60, cost: 'double' },
          { feet: 150, cost: 'run' },
        ],
      },
    });
    const theirs = inFight().given(endTurn(goran));
    expect(viewTable(RULES, theirs.table, SPECTATOR).turn?.movement).toEqual({});
  });

  test('any other action ends the move, except with Move-by Action', () => {
    const strike = [move(goran, at(40), { via: [] }), attack(goran, bosun)];
    inFight(put(goran, at(25)))
      .given(...strike)
      .when(move(goran, at(35)))
      .isRefused('Goran has no action left. End the turn.');
    const movesBy = inFight(put(goran, at(25)), edit(goran, { feats: ['move-by-action'] })).given(...strike);
    movesBy.when(move(goran, at(25))).accepted();
    movesBy.when(move(goran, at(20))).isRefused(/only 15 ft more/);
  });

  test('the wounded, the entangled and the held go less far', () => {
    inFight(adjust(goran, { damage: { wounded: 1 } }))
      .when(move(goran, at(45)))
      .isRefused(/only 30 ft more/);
    inFight(condition(goran, 'entangled'))
      .when(move(goran, at(45)))
      .isRefused(/only 30 ft more/);
    inFight(condition(goran, 'grappled'))
      .when(move(goran, at(15)))
      .isRefused(/cannot move with the condition Grappled/);
  });

  test('it waits for the turn, unless it was readied. The GM puts anyone anywhere', () => {
    inFight()
      .when(move(bosun, at(50)))
      .isRefused(/^It is Goran's turn/);
    expect(left(inFight().given(put(goran, at(290)), put(bosun, at(5))))).toHaveLength(3);
    const readied = inFight().given({ type: 'Ready', characterId: goran }, endTurn(goran));
    readied.when(move(goran, at(45))).isRefused(/only 30 ft more/);
    readied.when(move(goran, at(40))).accepted();
  });

  test('outside a fight it is free and uses nothing up, and in a chase the bands decide', () => {
    const aiming = mapped({ [goran]: 10 }, { type: 'TakeAction', characterId: goran, action: 'aim' });
    aiming.when(move(goran, at(290))).gives('Moved');
    const chase = mapped({ [goran]: 10, [bosun]: 290 }, fight(goran, bosun), {
      type: 'StartChase',
      characterIds: [goran],
      ...on(bosun),
      range: 'point-blank',
      terrain: 'open',
      dice: { [`obstacle:${goran}`]: 20 },
    });
    expect(chase.view.turn).toMatchObject({ movesAreFree: true, movement: {} });
    chase.when(move(goran, at(200))).gives('Moved');
    chase.when(attack(goran, bosun)).accepted();
    chase
      .when({ type: 'DealDamage', at: at(10), radius: 5, damageBonus: 0, lethal: false })
      .isRefused(/^In a chase/);
  });

  test('a player moves only their own', () => {
    const scene = mapped({ [kana]: 10, [goran]: 20 });
    scene.when(move(kana, at(15), { by: PLAYER })).accepted();
    scene.when(move(goran, at(15), { by: PLAYER })).isRefused('Goran is not yours to play.', 'forbidden');
  });
});

describe('B8: sides', () => {
  test('an NPC is a foe unless its sheet says, or a hero controls it, and that is public', () => {
    const scene = given(
      edit(cook, { side: 'neutral' }),
      cast('mind-link', on(bosun)),
      cast('dominate', on(bosun)),
    );
    const { characters } = viewTable(RULES, scene.table, SPECTATOR);
    expect([kana, rex, bosun, cook].map((id) => characters[id]?.side)).toEqual([
      'ally',
      'foe',
      'ally',
      'neutral',
    ]);
  });

  test("V3: only a foe's blow is a setback", () => {
    const felled = (...moves: Move[]) =>
      given(...moves, attack(rex, goran, { dice: { [`toughness:${goran}`]: 14 } })).entry.events.map(
        ({ type }) => type,
      );
    expect(felled()).toContain('ConvictionGained');
    expect(felled(edit(rex, { side: 'ally' }))).not.toContain('ConvictionGained');
  });
});
