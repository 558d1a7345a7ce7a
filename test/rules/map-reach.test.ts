import { describe, expect, test } from 'vitest';
import { viewTable } from '../../shared/engine/views/table.ts';
import { RULES } from '../../shared/game/index.ts';
import type { Sheet } from '../../shared/game/model/sheet.ts';
import { bosun, cook, goran, kana, rex } from './company.ts';
import { adjust, attack, cast, edit, endTurn, fight, finish, on, teach, unleash } from './moves.ts';
import { at, mapped, move, put } from './on-map.ts';
import { PLAYER, SPECTATOR, type Move, type Scene } from './scene.ts';

const armed = (id: string, ...weapons: string[]) =>
  edit(id, { weapons: weapons.map((weapon) => ({ weapon })) });
const bonusOf = (scene: Scene, sent: Move) => scene.preview(sent).rolls[0]?.bonus;
const savers = ({ entry }: Scene, name = 'save') =>
  entry.events.flatMap((event) =>
    event.type === 'DieRolled' && event.name === name ? event.characterId : [],
  );

describe('B5: reach and range', () => {
  test('melee, maneuvers, first aid and a touch need reach, which size and a weapon lengthen', () => {
    const scene = mapped(
      { [kana]: 10, [bosun]: 20 },
      armed(kana, 'longspear'),
      edit(kana, { skills: { medicine: 1 } }),
      adjust(bosun, { damage: { dying: 1 } }),
    );
    const short = 'Bosun is 10 ft away, and that reaches only 5 ft.';
    scene.when(attack(kana, bosun)).isRefused(short);
    scene.when({ type: 'Maneuver', characterId: kana, targetId: bosun, maneuver: 'trip' }).isRefused(short);
    scene.when({ type: 'FirstAid', characterId: kana, targetId: bosun }).isRefused(short);
    scene.when(cast('cure', on(bosun))).isRefused('Cure needs a touch, and that is 10 ft away.');
    scene.when(attack(kana, bosun, { weapon: 'longspear' })).accepted();
    scene.when(attack(kana, bosun, { force: true })).accepted();
    scene
      .given(edit(kana, { size: 'huge' }), put(bosun, at(25)))
      .when(attack(kana, bosun))
      .accepted();
  });

  test('two in a grapple are in reach of each other, however long the arm that holds', () => {
    const held = mapped({ [kana]: 10, [bosun]: 25 }, edit(bosun, { size: 'huge' }), {
      type: 'Maneuver',
      characterId: bosun,
      targetId: kana,
      maneuver: 'grapple',
      dice: { [`attack:${bosun}`]: 20 },
    });
    expect(held.card(kana).conditions).toMatchObject([{ key: 'grappled' }]);
    held.when(attack(kana, bosun, { lethal: false })).accepted();
    held.when(cast('cure', on(bosun))).accepted();
    expect(held.given(attack(kana, bosun, { lethal: false, approach: true })).card(kana).at).toEqual(at(10));
  });

  test('a player gives the distance to a target off the map, though another is on it', () => {
    const blast = cast('elemental-blast', { ...on(bosun, cook), distance: 140 });
    const { rolls } = mapped({ [kana]: 10, [bosun]: 20 }).preview(blast, PLAYER);
    expect(rolls.filter(({ name }) => name === 'attack').map(({ bonus }) => bonus)).toEqual([0, -4]);
  });

  test('a bull rush stops at the edge of the map, and does not slide along it', () => {
    const rushed = mapped(
      { [goran]: at(5, 6), [bosun]: at(8, 2) },
      {
        type: 'Maneuver',
        characterId: goran,
        targetId: bosun,
        maneuver: 'bull-rush',
        dice: { [`attack:${goran}`]: 20, [`attack:${bosun}`]: 1, [`check:${bosun}`]: 1 },
      },
    );
    expect(rushed.card(bosun).at).toEqual(at(9.5, 0));
  });

  test('a shot is measured, and only the GM can give another distance', () => {
    const scene = mapped({ [kana]: 10, [bosun]: 75, [cook]: 165 }, armed(kana, 'javelin'));
    const javelin = { weapon: 'javelin' };
    expect(bonusOf(scene, attack(kana, bosun, javelin))).toBe(-4);
    expect(bonusOf(scene, attack(kana, bosun, { ...javelin, distance: 10 }))).toBe(0);
    scene.when(attack(kana, cook, javelin)).isRefused('Cook is 155 ft away, and that reaches only 150 ft.');
    scene
      .when(attack(kana, bosun, { ...javelin, distance: 10, by: PLAYER }))
      .isRefused(/^The map measures/, 'forbidden');
    scene.when(attack(kana, rex, { ...javelin, distance: 10, by: PLAYER })).accepted();
  });

  test('Point Blank Shot applies by itself, and cannot be claimed from further off', () => {
    const scene = mapped(
      { [kana]: 10, [bosun]: 40, [cook]: 45 },
      armed(kana, 'light-crossbow'),
      edit(kana, { feats: ['point-blank-shot'] }),
    );
    const weapon = 'light-crossbow';
    expect(bonusOf(scene, attack(kana, bosun, { weapon }))).toBe(1);
    expect(bonusOf(scene, attack(kana, cook, { weapon, switches: ['point-blank-shot'] }))).toBe(0);
  });

  test('so are a blast, a technique and a special attack', () => {
    const scene = mapped(
      { [kana]: 10, [goran]: 10, [rex]: 10, [bosun]: 145 },
      teach({ damage: '2d6', range: 'touch' }),
      edit(rex, { traits: [{ trait: 'glow' }] }),
    );
    const blast = (ranksOnResilience: number) => cast('elemental-blast', { ...on(bosun), ranksOnResilience });
    expect(scene.preview(blast(0)).rolls.find(({ name }) => name === 'attack')?.bonus).toBe(-4);
    scene.when(blast(11)).isRefused('With 2 ranks, Elemental Blast reaches only 100 ft.');
    scene.when(unleash({ targetId: bosun })).isRefused(/reaches only 5 ft/);
    scene
      .when({ type: 'UseTrait', characterId: rex, trait: 'glow', ...on(bosun) })
      .isRefused(/reaches only 30 ft/);
  });

  test('a special attack that states no distance goes by its band, or by its path', () => {
    const uses = (trait: string, x: number) =>
      mapped({ [rex]: 10, [kana]: x }, edit(rex, { traits: [{ trait }] })).when({
        type: 'UseTrait',
        characterId: rex,
        trait,
        ...on(kana),
      });
    uses('swarm-attack', 20).isRefused(/reaches only 5 ft/);
    uses('breath-weapon', 55).isRefused(/reaches only 40 ft/);
    uses('trample', 80).isRefused(/reaches only 65 ft/);
  });

  const facing = (x: number, ...moves: Move[]) =>
    mapped({ [goran]: 10, [bosun]: x }, ...moves, fight(goran, bosun));

  test('a charge carries the attacker, over 10 ft to twice their speed', () => {
    const charge = attack(goran, bosun, { charge: true });
    expect(facing(75).given(charge).card(goran).at).toEqual(at(70));
    expect(facing(75).preview(charge).moves).toBe(60);
    expect(
      facing(75, put(cook, at(70)))
        .given(charge)
        .card(goran).at,
    ).toEqual(at(70, 45));
    facing(80).when(charge).isRefused('That is a run of 65 ft, and Goran can charge only 60 ft.');
    facing(20).when(charge).isRefused('Bosun is too close. A charge needs a run of 10 ft.');
    facing(50, adjust(goran, { damage: { wounded: 1 } }))
      .when(charge)
      .isRefused(/can charge only 30 ft/);
  });

  test('an approach is a move action, to a free place within reach', () => {
    const approach = attack(goran, bosun, { approach: true });
    const scene = facing(45).given(approach);
    expect([scene.card(goran).at, scene.view.turn?.actionsLeft[goran]]).toEqual([at(40), []]);
    expect(
      facing(40, put(cook, at(35)))
        .given(approach)
        .card(goran).at,
    ).toEqual(at(35, 45));
    facing(50)
      .when(approach)
      .isRefused(/^Bosun is out of reach by 35 ft, and Goran can move only 30 ft/);
    facing(45)
      .given(move(goran, at(20)))
      .when(approach)
      .accepted();
    facing(45, adjust(goran, { damage: { wounded: 1 } }))
      .when(approach)
      .isRefused(/too few actions/);
  });

  test("a bull rush moves the token, as far as the map's edge", () => {
    const rush: Move = {
      type: 'Maneuver',
      characterId: goran,
      targetId: bosun,
      maneuver: 'bull-rush',
      dice: { attack: 16 },
    };
    expect(mapped({ [goran]: 10, [bosun]: 15 }, rush).card(bosun).at).toEqual(at(25));
    expect(mapped({ [goran]: 10, [bosun]: 5 }, rush).card(bosun).at).toEqual(at(0));
  });

  const PIRATE: Sheet = { name: 'Pirate', kind: 'npc', minion: true, levels: { warrior: 1 }, defense: 1 };
  function withPirates(...places: number[]) {
    const scene = mapped({ [goran]: 10 }, { type: 'CreateCharacter', sheet: PIRATE, count: places.length });
    const ids = scene.made;
    return [
      scene.given(
        { type: 'RevealCharacter', characterIds: ids },
        ...ids.map((id, index) => put(id, at(places[index] ?? 0))),
      ),
      ids,
    ] as const;
  }

  test('a blow carries on only into those within 5 ft of the attacker', () => {
    const [scene, [first = '', , third]] = withPirates(15, 20, 5);
    expect(scene.given(attack(goran, first)).entry.events).toContainEqual({
      type: 'SweptUp',
      characterIds: [third],
    });
  });

  test('each of a group closes first, and one who cannot reach only moves', () => {
    const [scene, characterIds] = withPirates(35, 35, 100);
    const charge: Move = { type: 'GroupAttack', characterIds, ...on(goran), lethal: false };
    const after = scene.given(fight(...characterIds, goran), charge);
    expect(characterIds.map((id) => after.card(id).at)).toEqual([at(15), at(15, 55), at(70)]);
    expect(savers(after, 'attack')).toEqual(characterIds.slice(0, 2));
    expect(after.view.turn?.acting).toEqual([goran]);
    const far = scene.given(put(goran, at(290)), fight(...characterIds, goran), charge);
    expect(far.feed(SPECTATOR)?.text).toBe("Pirate 1 to 3 close in. It is Goran's turn.");
  });

  test('a readied action buys each of a group a move or an attack, and not both', () => {
    const [scene, characterIds] = withPirates(15, 35);
    const after = scene.given(
      fight(...characterIds, goran),
      ...characterIds.map((characterId): Move => ({ type: 'Ready', characterId })),
      endTurn(characterIds[0] ?? ''),
      { type: 'GroupAttack', characterIds, ...on(goran), lethal: false },
    );
    expect(savers(after, 'attack')).toEqual(characterIds.slice(0, 1));
    expect(characterIds.map((id) => after.card(id).at)).toEqual([at(15), at(15, 55)]);
  });
});

describe('B6: areas', () => {
  const crowd = { [kana]: 10, [goran]: 60, [bosun]: 80, [cook]: 98.5, [rex]: 99 };
  const blast = (more?: object) => cast('elemental-blast', { widen: true, at: at(70), ...more });

  test('a widened power catches friend and foe within 2 ft a rank, and the GM can add or leave out anyone', () => {
    const scene = mapped(crowd);
    expect(scene.preview(blast()).area).toEqual({ at: at(70), radius: 26 });
    expect(savers(scene.given(blast()))).toEqual([goran, bosun, cook]);
    expect(scene.given(blast()).feed()?.text).toMatch(
      /^Kana casts Elemental Blast on Goran, Bosun and Cook\./,
    );
    expect(savers(scene.given(blast({ except: [goran], ...on(rex) })))).toEqual([rex, bosun, cook]);
    scene
      .when(blast({ except: [goran], by: PLAYER }))
      .isRefused(/^An area catches friend and foe/, 'forbidden');
    expect(scene.preview(blast({ radius: 99 }), PLAYER).area?.radius).toBe(26);
    scene
      .when(cast('sleep', { widen: true, at: at(70) }))
      .isRefused('Sleep needs a target in the area that it can reach.');
    scene.when(blast({ widen: undefined })).isRefused(/covers no area, unless it is widened/);
  });

  test.each([
    blast(),
    blast({ at: at(110) }),
    cast('plant-shaping', { choice: 'entangle', at: at(110) }),
    cast('cloud-minds', { widen: true, at: at(110) }),
    cast('water-shaping', { choice: 'splash', widen: true, at: at(110) }),
  ])('G7: the hidden are caught by $power, and are in no preview, sentence or view', (sent) => {
    const [near, far] = [98, 290].map((place) => {
      const scene = mapped(
        { ...crowd, [rex]: 5, [cook]: place },
        { type: 'HideCharacter', characterId: cook },
      );
      const after = scene.given(sent);
      const seen = [scene.preview(sent, PLAYER), after.feed(PLAYER), viewTable(RULES, after.table, PLAYER)];
      return { seen: JSON.stringify(seen), isCaught: savers(after).includes(cook) };
    });
    expect(near).toEqual({ seen: far?.seen, isCaught: true });
  });

  test('G7: the players hear nothing when someone hidden, whom an area caught, is let go', () => {
    const scene = mapped(
      { ...crowd, [cook]: 98 },
      { type: 'HideCharacter', characterId: cook },
      cast('cloud-minds', { widen: true, at: at(110), dice: { [`save:${cook}`]: 1, resilience: 20 } }),
    ).given({ type: 'RemoveCharacter', characterId: cook });
    expect([scene.feed()?.text, scene.feed(PLAYER)]).toEqual([
      expect.stringContaining('Cloud Minds'),
      undefined,
    ]);
  });

  test('an empty area takes hold of no one, and its check can make it larger', () => {
    const darkness = (point: number, check: number) =>
      mapped(
        crowd,
        cast('light-shaping', { choice: 'darkness', at: at(point), ranksOnResilience: 12, dice: { check } }),
      );
    const inDark = (scene: Scene) => Object.keys(crowd).filter((id) => scene.card(id).conditions.length > 0);
    expect([inDark(darkness(250, 1)), inDark(darkness(130, 1)), inDark(darkness(130, 5))]).toEqual([
      [],
      [],
      [cook, rex],
    ]);
    const moved = darkness(70, 1).given(
      cast('light-shaping', { choice: 'darkness', at: at(290), ranksOnResilience: 12 }),
    );
    expect([inDark(moved), moved.holding()]).toEqual([[], ['light-shaping']]);
  });

  test('a quake is around its caster, and a long cast catches whoever is there as it ends', () => {
    expect(savers(mapped(crowd, cast('earth-shaping', { choice: 'earthquake', at: at(290) })))).toEqual([
      goran,
      rex,
      bosun,
      cook,
    ]);
    expect(
      savers(mapped(crowd, blast({ time: 'minute' }), put(goran, at(5)), put(rex, at(70)), finish())),
    ).toEqual([rex, bosun, cook]);
  });

  test('the radius of a long cast goes by who began it, and not by who finishes it', () => {
    const radiusAfter = (...moves: Move[]) =>
      mapped(crowd, ...moves).entry.events.find((event) => event.type === 'AreaPlaced')?.radius;
    expect(radiusAfter(blast({ radius: 99, time: 'minute', by: PLAYER }), finish())).toBe(26);
    expect(radiusAfter(blast({ radius: 99, time: 'full-round' }), finish({ by: PLAYER }))).toBe(99);
  });

  test('a lasting area holds more than a cast could name', () => {
    const extras: Move = { type: 'CreateCharacter', sheet: { name: 'Extra', levels: {} }, count: 20 };
    const dark = mapped(
      { [kana]: 10, [goran]: 15 },
      extras,
      cast('light-shaping', { choice: 'darkness', at: at(10) }),
    );
    expect(
      Object.values(dark.view.characters).filter(({ conditions }) => conditions.length > 0),
    ).toHaveLength(21);
  });

  test('G7: an aim is not used up on someone hidden', () => {
    const [near, far] = [110, 290].map((place) =>
      mapped(
        { [kana]: 10, [cook]: place },
        { type: 'HideCharacter', characterId: cook },
        { type: 'TakeAction', characterId: kana, action: 'aim' },
        cast('water-shaping', { choice: 'splash', widen: true, at: at(110) }),
      ),
    );
    expect(near?.card(kana).conditions).toEqual(far?.card(kana).conditions);
  });

  test('a special attack and a wide technique spare their user', () => {
    const scene = mapped(
      crowd,
      edit(rex, { traits: [{ trait: 'glow' }] }),
      teach({ damage: '2d6', range: 100, specials: { wideRadius: 5 } }),
    );
    expect(savers(scene.given({ type: 'UseTrait', characterId: rex, trait: 'glow', at: at(99) }))).toEqual([
      bosun,
      cook,
    ]);
    expect(scene.preview(unleash({ at: at(70) })).rolls.map(({ target }) => target)).toEqual([bosun]);
  });
});
