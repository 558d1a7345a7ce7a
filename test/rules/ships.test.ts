import { describe, expect, test } from 'vitest';
import { viewTable } from '../../shared/engine/views/table.ts';
import { SHIPS, shipSheet } from '../../shared/game/content/ships/ship-list.ts';
import { GUNS } from '../../shared/game/content/ships/ship-rules.ts';
import { RULES } from '../../shared/game/index.ts';
import { sheet } from '../../shared/game/rules/input/sheet-schema.ts';
import { COMMAND_SCHEMAS } from '../../shared/game/topics/index.ts';
import { AT_SHIPS, FOR_SHIPS } from '../../shared/game/topics/ships/hooks.ts';
import {
  aboard,
  atSea,
  captain,
  charted,
  fire,
  gull,
  junk,
  NUMBERS,
  refit,
  set,
  shipIn,
  strike,
} from './at-sea.ts';
import { bosun, goran, kana, rex } from './company.ts';
import { attack, cast, edit, END_SCENE, endTurn, failed, fight, made, on, rounds } from './moves.ts';
import { given, PLAYER, SPECTATOR, type Move, type Scene } from './scene.ts';

const seen = ({ table }: Scene) => viewTable(RULES, table, SPECTATOR);
const rollIn = (scene: Scene, name: string) => scene.feed()?.rolls.find((roll) => roll.name === name);

describe('a ship', () => {
  test.each(SHIPS)(
    'Y1: the $name is a sound sheet, whose hull bears its guns and whose crew can work them',
    (row) => {
      expect(sheet.parse(shipSheet(row))).toEqual(shipSheet(row));
      for (const { count, type } of Object.values(row.ship.guns ?? {})) {
        expect(GUNS[type].damage).toBeLessThanOrEqual(row.ship.toughness);
        expect(count * GUNS[type].hands).toBeLessThanOrEqual(row.ship.crew);
      }
    },
  );

  test('Y1: needs no levels, has no Conviction, and is never flat-footed', () => {
    expect(sheet.parse({ name: 'Gull', ship: NUMBERS }).levels).toEqual({});
    const scene = atSea.given(fight(kana, gull));
    expect(scene.card(gull)).toMatchObject({ conviction: { max: 0 }, conditions: [], side: 'ally' });
  });

  test('Y1: does nothing that is for creatures, and stays a ship', () => {
    atSea.when(attack(gull, junk)).isRefused('Gull is a ship, and that is only for creatures.');
    atSea
      .when({ type: 'Feint', characterId: kana, targetId: junk, skill: 'bluff' })
      .isRefused(/^Junk is a ship/);
    atSea.when(edit(gull, { ship: null })).isRefused(/cannot become a ship, or stop being one/);
    atSea.when(edit(kana, { ship: NUMBERS })).isRefused(/cannot become a ship/);
    atSea.when(fire({ characterId: kana })).isRefused('Kana is not a ship.');
    const types = COMMAND_SCHEMAS.map(({ shape }) => shape.type.value);
    expect(types).toEqual(expect.arrayContaining([...FOR_SHIPS, ...AT_SHIPS]));
  });

  test('Y1: no player adds one, or claims the party’s', () => {
    atSea
      .when({ type: 'CreateCharacter', sheet: { name: 'Mine', levels: {}, ship: NUMBERS }, by: PLAYER })
      .isRefused('Only the GM can add a ship.', 'forbidden');
    atSea
      .when({ type: 'ClaimCharacter', characterId: gull, by: PLAYER })
      .isRefused('Gull belongs to the whole party, and cannot be claimed.', 'forbidden');
  });

  test('Y3: neither starts a chase nor joins one', () => {
    const chase = (pursuer: string, quarry: string): Move => ({
      type: 'StartChase',
      characterIds: [pursuer],
      targets: [{ characterId: quarry }],
      range: 'long',
      terrain: 'open',
    });
    atSea.when(chase(gull, junk)).isRefused(/For a chase at sea, start a fight and sail/);
    const chasing = atSea.given(chase(kana, bosun));
    const members = [{ sheet: { name: 'Cutter', levels: {}, ship: NUMBERS }, count: 1 }];
    const prepared = chasing.given({ type: 'PrepareEncounter', name: 'Patrol', members });
    const met = prepared.given({ type: 'BringOn', encounterId: `n${prepared.table.seq}`, fight: true });
    expect(met.view.combat?.order).toEqual(chasing.view.combat?.order);
    chasing.when({ type: 'JoinCombat', characterId: gull }).isRefused(/^A ship cannot join a chase/);
    chasing
      .when({ type: 'Board', characterId: gull, targetId: junk, force: true })
      .isRefused(/^A ship cannot join/);
  });

  test('Y1: the party’s keeps its damage from scene to scene, until it is refitted', () => {
    const scene = atSea.given(strike(gull, 10), { type: 'EndScene', clear: [gull] }, { type: 'Rest' });
    expect(seen(scene).characters[gull]?.ship).toMatchObject({
      hull: { disabled: 1 },
      leak: 'minor',
      crew: 30,
    });
    const mended = scene.given({ type: 'RefitShip', characterId: gull, only: 'repairs' });
    expect(shipIn(mended)).toMatchObject({
      hull: { disabled: 0 },
      leak: null,
      crew: 30,
      guns: { port: { count: 10 } },
    });
    expect(shipIn(scene.given({ type: 'RefitShip', characterId: gull })).crew).toBe(40);
  });

  test('Y1: the party’s is left out of everyone while no hero is aboard', () => {
    const orderIn = (scene: Scene) => scene.given({ type: 'StartCombat' }).view.combat?.order;
    expect(orderIn(atSea.given(aboard(bosun, gull)))).not.toContain(gull);
    expect(orderIn(atSea.given(aboard(kana, gull)))).toContain(gull);
  });

  test('V4: its lack of Conviction does not make a scene dramatic', () => {
    const scene = atSea.given(
      captain(),
      { type: 'AdjustCharacter', characterId: kana, conviction: 1 },
      fight(kana, gull),
      ...rounds(2),
    );
    scene.when(END_SCENE).gives('CombatEnded', 'SceneEnded');
  });

  test('G7: players see the state of a foe’s, and none of its numbers', () => {
    const scene = atSea.when(fire({ dice: { attack: 8, [`toughness:${junk}`]: 2 } }));
    expect(Object.keys(seen(scene).characters[junk]?.ship ?? {})).not.toContain('crew');
    expect(scene.feed(SPECTATOR)?.text).not.toMatch(/\d/);
  });
});

test('G7: an attack on a hidden ship does not tell how it lies, or that it is one', () => {
  const scene = atSea.given({ type: 'HideCharacter', characterId: junk });
  expect(scene.when(fire({ aim: 'rigging', raking: true })).feed(SPECTATOR)?.text).toMatch(
    /^Gull fires its port broadside at someone\. /,
  );
  expect(scene.when({ type: 'Ram', characterId: gull, targetId: junk }).feed(SPECTATOR)?.text).toMatch(
    /^Gull rams someone\. /,
  );
});

describe('a captain', () => {
  test('Y1: gives a command bonus by level, while aboard and awake', () => {
    const commandAt = (adept: number) =>
      shipIn(atSea.given(captain(), edit(kana, { levels: { adept } }))).command;
    expect([2, 3, 5, 6, 11, 16].map(commandAt)).toEqual([0, 1, 1, 2, 3, 4]);
    expect(shipIn(atSea.given(captain(), aboard(kana, null))).command).toBe(0);
    expect(
      shipIn(atSea.given(captain(), { type: 'AdjustCharacter', characterId: kana, fatigue: 'unconscious' }))
        .command,
    ).toBe(0);
  });

  test('Y1 T7: shares a turn with the ship, whose guns cost no action', () => {
    const scene = atSea.given(captain(), fight(kana, goran, gull, junk));
    expect(scene.view.turn?.places).toEqual([[kana, gull], [goran], [junk]]);
    const fired = scene.given(fire({ by: PLAYER }));
    expect(fired.view.turn?.actionsLeft[kana]).toContain('full-round');
    fired
      .given(endTurn(kana, { by: PLAYER }))
      .when(fire({ arc: 'starboard', by: PLAYER }))
      .isRefused(/^It is Goran's turn/);
  });

  test('Y1 T7: only their player commands it, and may roll its dice if it is the party’s', () => {
    atSea.when(fire({ by: PLAYER })).isRefused('Gull is not yours to play.', 'forbidden');
    const scene = atSea.given({ type: 'ChangeSettings', handDice: true });
    expect(rollIn(scene.given(captain(), fire({ by: PLAYER, dice: { attack: 3 } })), 'attack')).toMatchObject(
      { total: 10 },
    );
    scene
      .given(captain(kana, junk))
      .when(fire({ characterId: junk, targetId: gull, by: PLAYER, dice: { attack: 3 } }))
      .isRefused(/only for your own heroes/, 'forbidden');
  });

  test('T7: the ship follows its captain in the order, and keeps a place with none', () => {
    const scene = atSea.given(fight(goran, kana, gull), captain());
    expect(scene.view.turn?.places).toEqual([[goran], [kana, gull]]);
    expect(scene.given(captain(goran)).view.turn?.places).toEqual([[goran, gull], [kana]]);
    expect(scene.given(captain(null)).view.turn?.places).toEqual([[goran], [kana], [gull]]);
    expect(scene.given({ type: 'RemoveCharacter', characterId: kana }).view.turn?.places).toEqual([
      [goran],
      [gull],
    ]);
  });

  test('T7 A5: one who is surprised keeps the ship out of the surprise round', () => {
    const scene = atSea.given(captain(), {
      type: 'StartCombat',
      characterIds: [kana, gull, bosun],
      surprised: [kana],
    });
    expect(scene.view.turn?.acting).toEqual([bosun]);
  });

  test('Y1: has one ship at a time', () => {
    const scene = atSea.given(captain(), captain(kana, junk));
    expect([shipIn(scene).captainId, shipIn(scene, junk).captainId]).toEqual([undefined, kana]);
  });

  test('G7: one who is hidden shows in no view, and moves no turn', () => {
    const hidden = atSea.given({ type: 'HideCharacter', characterId: bosun }, fight(kana, junk, bosun));
    const scene = hidden.given(captain(bosun, junk));
    expect(seen(scene).characters).toEqual(seen(hidden).characters);
    expect(scene.view.turn?.places).toEqual(hidden.view.turn?.places);
    expect(scene.feed(SPECTATOR)).toBeFalsy();
    hidden.when(captain(bosun)).isRefused(/^Reveal Bosun first/);
  });

  test('G7: one who is hidden later gives the party’s ship no bonus, until they are seen again', () => {
    const commanded = atSea.given(edit(bosun, { levels: { warrior: 6 } }), captain(bosun));
    const hidden = commanded.given({ type: 'HideCharacter', characterId: bosun });
    expect([shipIn(hidden).command, seen(hidden).characters[gull]?.ship?.defense]).toEqual([0, 5]);
    expect(hidden.preview(fire()).rolls[0]?.bonus).toBe(5);
    expect(hidden.difficulties(attack(rex, gull)).attack).toBe(5);
    expect(shipIn(hidden.given({ type: 'RevealCharacter', characterId: bosun })).command).toBe(2);
  });

  test('Y1: a hero who commands another’s ship is told its numbers in a refusal too', () => {
    const volley = fire({ characterId: junk, targetId: rex, by: PLAYER });
    atSea
      .given(captain(kana, junk), fight(kana, junk), volley)
      .when(volley)
      .isRefused('The port guns of Junk need 10 more rounds to reload.');
  });

  test('W3: whoever controls another player’s hero gives no dice for them', () => {
    const other = { role: 'player', seatId: `seat-entry-${atSea.table.seq + 1}` } as const;
    const scene = atSea.given(
      { type: 'TakeSeat', name: 'Other', by: { role: 'host' } },
      { type: 'ClaimCharacter', characterId: goran, by: other },
      { type: 'ChangeSettings', handDice: true },
      cast('mind-link', on(goran)),
      cast('dominate', on(goran)),
    );
    expect(scene.card(goran).control?.controllerId).toBe(kana);
    scene
      .when(attack(kana, goran, { by: PLAYER, dice: { [`toughness:${goran}`]: 1 } }))
      .isRefused(/only for your own heroes/, 'forbidden');
  });
});

describe('a volley', () => {
  test('Y2 Y3: is one roll, adds half its margin, and is saved against 10 + damage', () => {
    const scene = atSea.when(fire({ dice: { attack: 8, [`toughness:${junk}`]: 7 } }));
    scene.gives(
      'GunsFired',
      made('attack', 13, 5),
      failed('toughness', 20, 26),
      { type: 'ShipMarked', mark: 'wounded' },
      { type: 'CrewLost', hands: 4 },
    );
    expect(scene.feed()?.headline).toBe("Gull's broadside batters Junk.");
  });

  test('Y2: takes quality, command and range, and Defense takes the first two', () => {
    const scene = atSea.given(captain(), refit(gull, { quality: 1 }), refit(junk, { quality: -2 }));
    expect(scene.preview(fire({ distance: 250 })).rolls).toMatchObject([
      { bonus: 4, difficulty: 3, odds: 0.95 },
    ]);
    expect(shipIn(scene).defense).toBe(8);
    scene.when(fire({ arc: 'fore', distance: 205 })).isRefused(/reach only 200 ft/);
    scene.when(fire({ arc: 'aft' })).isRefused('Gull has no aft guns.');
    scene.when(fire({ arc: undefined })).isRefused(/^Say which guns/, 'invalid');
  });

  test('Y3: raking is -2, and rigging has +10 against cannon but not swivels', () => {
    expect(rollIn(atSea.when(fire({ raking: true })), 'toughness')?.bonus).toBe(11);
    expect(rollIn(atSea.when(fire({ aim: 'rigging' })), 'toughness')?.bonus).toBe(23);
    expect(rollIn(atSea.when(fire({ aim: 'rigging', arc: 'fore' })), 'toughness')).toMatchObject({
      bonus: 13,
      difficulty: 16,
    });
  });

  test('Y5: on the map its arc, range and raking are measured', () => {
    const any = fire({ arc: undefined });
    expect(charted(700, 500).preview(any).ship).toEqual({ arc: 'starboard', distance: 175 });
    expect(charted(500, 400).preview(any).ship).toEqual({ arc: 'fore', distance: 75, raking: true });
    expect(charted(400, 400).preview(any).ship?.arc).toBe('port');
    expect(
      charted(400, 500)
        .given(set(junk, { heading: 4 }))
        .preview(any).ship?.raking,
    ).toBe(true);
    charted(700, 500).when(fire()).isRefused('The port guns do not bear. Junk is in the starboard arc.');
    charted(400, 500)
      .given(captain())
      .when(fire({ raking: true, by: PLAYER }))
      .isRefused(/^The map settles/, 'forbidden');
  });

  test('Y2: may be fired at a creature, who saves as usual', () => {
    atSea.when(fire({ targetId: rex })).gives('GunsFired', made('attack', 24, 22), made('toughness', 34, 28));
  });

  test('Y4: its arc reloads by the crew’s quality, and sooner with Expert Gunner', () => {
    const reloadAfter = (scene: Scene) => shipIn(scene.given(fight(gull), fire())).guns?.port?.reloadsIn;
    expect([-2, -1, 0, 1, 2].map((quality) => reloadAfter(atSea.given(refit(gull, { quality }))))).toEqual([
      15, 12, 10, 8, 6,
    ]);
    expect(reloadAfter(atSea.given(edit(gull, { feats: ['expert-gunner'] })))).toBe(8);
    const fired = atSea.given(captain(), fight(kana, gull), fire(), ...rounds(9));
    fired.when(fire()).isRefused('The port guns of Gull need 1 more round to reload.');
    fired.given(fire({ arc: 'starboard' }), ...rounds(1), fire());
  });

  test('Y4: one that opens a fight is still reloading in it', () => {
    expect(shipIn(atSea.given(fire(), fight(gull))).guns?.port?.reloadsIn).toBe(10);
  });
});

describe('damage', () => {
  test.each([
    [4, { hull: { hurt: 1 }, crew: 40, toughness: 13, maneuver: 4, leak: null }],
    [5, { hull: { wounded: 1 }, crew: 36, toughness: 12, maneuver: 4 }],
    [
      10,
      {
        hull: { disabled: 1 },
        crew: 30,
        quality: -1,
        maneuver: 1,
        leak: 'minor',
        guns: { port: { count: 5 }, starboard: { count: 10 } },
      },
    ],
    [
      25,
      {
        hull: { dying: 1 },
        crew: 20,
        quality: -2,
        leak: 'major',
        guns: { port: { count: 0 }, starboard: { count: 6, bonus: -1 } },
      },
    ],
  ])('Y3: a hull that misses by %i', (missedBy, ship) => {
    expect(shipIn(atSea.given(strike(gull, missedBy)))).toMatchObject(ship);
  });

  test('Y3: marks overflow, and past the last the ship sinks from under those aboard', () => {
    const scene = atSea.given(
      aboard(goran, gull),
      set(gull, { hull: { disabled: 1, dying: 1 } }),
      strike(gull, 10),
    );
    expect([scene.card(gull).dead, shipIn(scene).aboard]).toEqual([true, []]);
    scene.when(fire()).isRefused('Gull has sunk.');
    expect(scene.given(set(gull, { hull: {} })).card(gull).dead).toBe(false);
  });

  test('Y3: past the rigging’s last mark it cannot move', () => {
    const scene = charted(400, 500).given(
      set(junk, { rigging: { wounded: 1, disabled: 1, dying: 1 } }),
      fire({ aim: 'rigging', dice: { [`toughness:${junk}`]: 1 } }),
    );
    expect(shipIn(scene, junk)).toMatchObject({ isDismasted: true, speed: 0, crew: 20 });
    scene.when({ type: 'Sail', characterId: junk, heading: 1 }).isRefused(/cannot move/);
  });

  test('Y3: a crew that fails its Will save stops fighting, until it is roused', () => {
    const scene = atSea.given(
      aboard(kana, gull),
      edit(kana, { skills: { bluff: 5 } }),
      strike(gull, 10, { save: 15 }),
    );
    expect(rollIn(scene, 'save')).toMatchObject({ total: 14, difficulty: 15 });
    scene.when(fire()).isRefused(/has stopped fighting/);
    scene.given({ type: 'RouseCrew', characterId: kana }, fire());
  });

  test('Y3: who is in danger depends on the mark and on where they are', () => {
    const scene = atSea.given(
      aboard(kana, junk, { station: 'below' }),
      aboard(goran, junk, { station: 'rigging' }),
      aboard(bosun, junk),
    );
    const savesAt = (attack: number, toughness: number) =>
      scene
        .when(fire({ dice: { attack, [`toughness:${junk}`]: toughness } }))
        .feed()
        ?.rolls.flatMap(({ kind, characterId, difficulty }) =>
          kind === 'reflex' ? [[characterId, difficulty]] : [],
        );
    expect(savesAt(8, 7)).toEqual([[expect.any(String), 15]]);
    expect(savesAt(8, 2)).toEqual([[kana, 22]]);
    expect(savesAt(18, 2)).toEqual([
      [kana, 22],
      [bosun, 22],
    ]);
  });

  test('Y3: a leak calls for a save in each round, and costs no hands', () => {
    const scene = atSea.given(captain(), fight(kana, gull), set(gull, { leak: 'major' }));
    const later = scene.when(endTurn(kana, { dice: { [`toughness:${gull}`]: 6 } }));
    expect(rollIn(later, 'toughness')).toMatchObject({ total: 19, difficulty: 25 });
    expect(shipIn(later)).toMatchObject({ hull: { wounded: 1 }, crew: 40 });
  });

  test('Y3: an ordinary attack meets its Defense and its hull, and only lethal harm counts', () => {
    const scene = atSea.given(edit(rex, { damage: 30 })).when(attack(rex, gull));
    expect(rollIn(scene, 'attack')?.difficulty).toBe(5);
    expect(rollIn(scene, 'toughness')).toMatchObject({ bonus: 13, difficulty: 40 });
    expect([shipIn(scene).hull.hurt, scene.marks(gull)]).toEqual([1, {}]);
    expect(atSea.difficulties(strike(gull, 2))).toEqual({ toughness: 25 });
    atSea
      .when({ type: 'DealDamage', characterId: gull, damageBonus: 30, lethal: false })
      .gives('DamageDealt', 'Unaffected');
  });

  test('Y3: it has no mind to sway, and an area passes over it', () => {
    atSea.when(cast('mind-link', on(gull))).isRefused(/has no mind/);
    const area = charted(400, 500).when({
      type: 'DealDamage',
      at: { x: 500, y: 500 },
      radius: 20,
      damageBonus: 30,
      lethal: true,
    });
    area.gives({ type: 'AreaPlaced', isEmpty: true });
  });

  test('Y3: in a ramming both hulls save, by the angle and the other’s weight', () => {
    const scene = atSea.given(refit(junk, { toughness: 10 }));
    const against = (angle: 'side' | 'bow' | 'stern') =>
      scene
        .preview({ type: 'Ram', characterId: gull, targetId: junk, angle })
        .rolls.map(({ difficulty }) => difficulty);
    expect([against('side'), against('bow'), against('stern')]).toEqual([
      [28, 19],
      [28, 25],
      [25, 22],
    ]);
  });
});

test('a table with no ship has no wind, and no field for one on a card', () => {
  expect([given().view.sea, 'ship' in given().card()]).toEqual([{ wind: null }, false]);
});
