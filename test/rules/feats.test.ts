import { describe, expect, test } from 'vitest';
import { JUDGED, REASONS } from '../../scripts/docs/judged.ts';
import { creatureNamed } from '../../shared/game/content/creatures/creature-list.ts';
import { FAMILIARS } from '../../shared/game/content/feats/feat.ts';
import { sheet as sheetSchema } from '../../shared/game/rules/input/sheet-schema.ts';
import { withTemplate } from '../../shared/game/rules/sheets/templates.ts';
import { bosun, cook, goran, kana, rex } from './company.ts';
import {
  adjust,
  attack,
  cast,
  edit,
  endTurn,
  failed,
  fight,
  finish,
  made,
  on,
  type Options,
} from './moves.ts';
import { at, mapped } from './on-map.ts';
import { given, PLAYER, type Move, type Scene } from './scene.ts';

const has = (id: string, ...feats: string[]) => edit(id, { feats });
const use = (feat: string, options?: Options<'UseFeat'>): Move => ({
  type: 'UseFeat',
  characterId: kana,
  feat,
  ...options,
});
const faces = (name: string, ...pairs: [id: string, face: number][]) => ({
  dice: Object.fromEntries(pairs.map(([id, face]) => [`${name}:${id}`, face])),
});
const types = ({ entry }: Scene) => entry.events.map(({ type }) => type);
const headline = (scene: Scene) => scene.feed(PLAYER)?.headline;

test('H5, E3: the manual says why each feat and trait that is left to the GM is, and of no other', () => {
  const judged = Object.values(JUDGED).flatMap((rows) => rows.map(({ id }) => id));
  expect(Object.keys(REASONS).sort()).toEqual(judged.sort());
});

describe('H5: Assessment', () => {
  const assess = (id: string, face = 20) =>
    use('assessment', { ...on(id), ...faces('check', [kana, face], [id, 10]) });

  test.each([
    [0, 'a far worse fighter'],
    [4, 'a worse fighter'],
    [5, 'an even match'],
    [9, 'a better fighter'],
    [10, 'a far better fighter'],
  ])('a warrior of level %i is %s', (warrior, verdict) => {
    const scene = given(has(kana, 'assessment'), edit(bosun, { levels: { warrior } })).when(
      assess(bosun, 19),
    );
    expect(headline(scene)).toBe(`Kana finds Bosun ${verdict}.`);
  });

  test('failure tells nothing, and it takes a move action and someone else', () => {
    const ready = given(has(kana, 'assessment'), fight(kana, bosun));
    expect(headline(ready.when(assess(bosun, 2)))).toBe('Kana cannot tell how well Bosun fights.');
    expect(ready.when(assess(bosun)).entry.events[0]).toMatchObject({ type: 'ActionTaken', action: 'move' });
    ready.when(assess(kana)).isRefused('Assessment is used on someone else.');
  });
});

describe('H5: Redirect', () => {
  const bluff = [has(kana, 'redirect'), use('redirect', { ...on(bosun), ...faces('check', [bosun, 1]) })];
  const miss = attack(bosun, kana, faces('attack', [bosun, 5]));
  const open = edit(cook, { defense: -20 });

  test('a miss goes on to a foe who is beside her, once', () => {
    const scene = mapped({ [kana]: 50, [bosun]: 55, [cook]: at(55, 55), [rex]: 80 }, open, ...bluff).when(
      miss,
    );
    expect(scene.entry.events.slice(-3)).toMatchObject([
      { type: 'TurnedBack', characterId: kana, targetId: cook },
      { name: 'attack', characterId: bosun, targetId: cook, success: true },
      { name: 'toughness', characterId: cook },
    ]);
    expect(headline(scene)).toMatch(/Kana turns the blow/);
    expect(types(scene.when(miss))).not.toContain('TurnedBack');
  });

  test('not to a friend, one who is too far or hidden (G7), nor after a hit or a failed Bluff', () => {
    const far = mapped({ [kana]: 50, [bosun]: 55, [goran]: at(55, 55), [cook]: 60 }, ...bluff);
    const hidden = given(
      ...bluff,
      { type: 'RemoveCharacter', characterIds: [rex, cook] },
      { type: 'CreateCharacter', sheet: creatureNamed('rat') },
    );
    const hit = given(...bluff, attack(bosun, kana));
    const seen = given(
      has(kana, 'redirect'),
      use('redirect', { ...on(bosun), ...faces('check', [kana, 1]) }),
    );
    for (const scene of [far, hidden, hit, seen]) expect(types(scene.when(miss))).not.toContain('TurnedBack');
  });

  test('it turns a group’s attack too', () => {
    const group: Move = {
      type: 'GroupAttack',
      characterIds: [bosun],
      ...on(kana),
      lethal: true,
      ...faces('attack', [bosun, 2]),
    };
    expect(types(given(...bluff).when(group))).toContain('TurnedBack');
  });
});

test('H5: Snatch Arrows throws back a javelin, and not an arrow', () => {
  const ready = given(
    has(kana, 'deflect-arrows', 'snatch-arrows'),
    edit(bosun, { weapons: [{ weapon: 'javelin', attackTotal: 9, damageTotal: 9 }, { weapon: 'sling' }] }),
  );
  const back = ready.when(attack(bosun, kana, { weapon: 'javelin', ...faces('toughness', [bosun, 5]) }));
  back.gives(
    'Attacked',
    made('attack'),
    'Deflected',
    'TurnedBack',
    made('attack', 19, 10),
    failed('toughness', 5, 17),
    'Marked',
  );
  expect(headline(back)).toMatch(/Kana throws it back/);
  ready.when(attack(bosun, kana, { weapon: 'sling' })).gives('Attacked', made('attack'), 'Deflected');
});

describe('H5: Chakram Tricks', () => {
  const thrower = edit(goran, {
    attack: 30,
    weapons: [{ weapon: 'chakram', damageTotal: 40 }, { weapon: 'sling' }],
    feats: ['chakram-tricks', 'cleave', 'sneak-attack'],
  });
  const hurl = (id: string, options?: Options<'Attack'>) =>
    attack(goran, id, { weapon: 'chakram', ...faces('toughness', [id, 2]), ...options });

  test('a bounce is a surprise attack', () => {
    const { events } = given(thrower).when(hurl(bosun, { switches: ['chakram-tricks'] })).entry;
    expect(JSON.stringify(events)).toContain('["sneak-attack",2]');
  });

  test('Cleave gives a free throw of it, at someone within 10 ft of the fallen', () => {
    const felled = mapped(
      { [goran]: 20, [bosun]: 50, [cook]: 60, [rex]: 70 },
      thrower,
      fight(goran, bosun, cook, rex),
      endTurn(goran),
      endTurn(bosun),
      endTurn(cook),
      endTurn(rex),
      hurl(bosun),
    );
    expect(types(felled.when(hurl(cook)))).not.toContain('ActionTaken');
    felled.when(hurl(rex)).isRefused(/takes a standard action/);
    felled.when(hurl(cook, { weapon: 'sling' })).isRefused(/takes a standard action/);
  });
});

test('H5: Critical Strike finds the vitals of a favored opponent who has none', () => {
  const confirms = (feats: string[], switches?: string[]) =>
    given(
      edit(bosun, { traits: [{ trait: 'undead' }] }),
      has(goran, 'favored-opponent:undead', ...feats),
      edit(goran, { weapons: [{ weapon: 'club' }] }),
    )
      .when(attack(goran, bosun, { weapon: 'club', switches, ...faces('attack', [goran, 20]) }))
      .entry.events.some((event) => event.type === 'DieRolled' && event.purpose === 'critical');
  const favored = ['favored-opponent:undead'];
  expect([
    confirms(['critical-strike'], favored),
    confirms(['critical-strike']),
    confirms([], favored),
  ]).toEqual([true, false, false]);
});

test('H5, B5: Awesome Blow drives the token back, unless they save', () => {
  const ready = mapped({ [goran]: 50, [bosun]: 55 }, has(goran, 'awesome-blow'));
  const placeAfter = (face: number) =>
    ready
      .given(attack(goran, bosun, { switches: ['awesome-blow'], ...faces('save', [bosun, face]) }))
      .card(bosun).at;
  expect([placeAfter(1), placeAfter(20)]).toEqual([at(65), at(55)]);
});

describe('H5: companions', () => {
  test('a player brings on a monkey, acts for it, and has only the one, which grows', () => {
    const called = given(has(kana, 'monkey-companion'), use('monkey-companion', { by: PLAYER }));
    const [monkey = ''] = called.made;
    expect(called.card(monkey).sheet).toMatchObject({
      name: "Kana's monkey",
      abilities: { dex: 3 },
      defense: 15,
    });
    called
      .when({
        type: 'Attack',
        characterId: monkey,
        controllerId: kana,
        targetId: bosun,
        lethal: true,
        by: PLAYER,
      })
      .accepted();
    called.when(use('monkey-companion')).gives('FeatUsed');
    const grown = called.given(
      edit(monkey, { name: 'Jack' }),
      edit(kana, { levels: { adept: 12 } }),
      use('monkey-companion'),
    );
    expect([grown.made, grown.card(monkey).sheet]).toMatchObject([[], { name: 'Jack', defense: 16 }]);
    called
      .given(adjust(monkey, { dead: true }))
      .when(use('monkey-companion'))
      .isRefused(/monkey is dead/);
  });

  test.each(FAMILIARS)('a %s can be a familiar', (animal) => {
    const called = given(has(kana, `familiar:${animal}`), use(`familiar:${animal}`));
    expect(sheetSchema.safeParse(called.card(called.made[0]).sheet).error).toBeUndefined();
  });

  test.each(['familiar', 'familiar:parrot'])('no animal is chosen for a sheet that says %s', (feat) => {
    given(has(kana, feat))
      .when(use(feat))
      .isRefused(/^Choose the familiar's animal on the sheet of Kana: rat, bat, /);
  });

  test('a familiar goes by its master’s 13 ranks and base saves', () => {
    const called = given(has(kana, 'familiar:rat'), use('familiar:rat'));
    expect(called.card(called.made[0]).sheet).toMatchObject({
      attack: 13,
      defense: 23,
      saves: { fortitude: 3, reflex: 6, will: 8 },
    });
  });
});

describe('H5: uses of a power that a feat opens', () => {
  const wind = (choice: string, ...ids: string[]) => [
    cast('wind-shaping', { choice, ...(ids.length > 0 && on(...ids)) }),
  ];
  const keys = (scene: Scene, id: string) =>
    (scene.card(kana).casting ? scene.given(finish()) : scene).card(id).conditions.map(({ key }) => key);

  test('Wind Finesse', () => {
    given()
      .when(cast('wind-shaping', { choice: 'fly' }))
      .isRefused('Kana needs the Wind Finesse feat for that.');
    const adept = given(has(kana, 'wind-finesse'));
    expect(keys(adept.given(...wind('whirlwind')), kana)).toEqual(['in-a-whirlwind']);
    expect(keys(adept.given(...wind('dust-devil', bosun)), bosun)).toEqual(['whirled-about']);
  });

  test('Spirit Familiar comes with no roll', () => {
    const scene = given(has(kana, 'spirit-familiar')).when(
      cast('summon-spirit', { choice: 'familiar-at-once' }),
    );
    expect([types(scene).includes('DieRolled'), scene.card(scene.made[0]).level]).toEqual([false, 10]);
  });
});

describe('E3: traits', () => {
  test('Darkvision sees into a power’s darkness, to 60 ft, and through nothing else', () => {
    const seer = edit(goran, { traits: [{ trait: 'darkvision' }], weapons: [{ weapon: 'sling' }] });
    const dark = given(seer, cast('light-shaping', { choice: 'darkness', ...on(bosun) }));
    const mist = given(seer, { type: 'ApplyCondition', characterId: bosun, condition: 'concealed' });
    const mayStray = (scene: Scene, distance: number) =>
      'concealment' in scene.difficulties(attack(goran, bosun, { weapon: 'sling', distance }));
    expect([mayStray(dark, 60), mayStray(dark, 65), mayStray(mist, 5)]).toEqual([false, true, true]);
  });

  test('a swarm takes half from a blade', () => {
    const ready = given(
      edit(bosun, { traits: [{ trait: 'swarm' }] }),
      edit(goran, { weapons: [{ weapon: 'spear' }, { weapon: 'club' }] }),
    );
    ready
      .when(attack(goran, bosun, { weapon: 'club' }))
      .gives('Attacked', made('attack'), made('toughness', 20, 17));
    ready
      .when(attack(goran, bosun, { weapon: 'spear', ...faces('attack', [goran, 15]) }))
      .gives('Attacked', made('attack'), made('toughness', 20, 16));
  });

  test('a werebeast’s bite curses only those whom it hurts', () => {
    const { traits, weapons } = withTemplate({ name: 'Bosun', levels: {} }, 'wererat');
    const bitten = (face: number) =>
      given(
        edit(bosun, { traits, weapons }),
        attack(bosun, goran, { weapon: 'bite', ...faces('toughness', [goran, face]) }),
      )
        .card(goran)
        .conditions.map(({ key }) => key);
    expect([bitten(15), bitten(20)]).toEqual([['under-a-curse'], []]);
  });

  test('a hopping vampire’s curse needs a wound', () => {
    const cursed = (face: number) =>
      given(
        edit(bosun, { traits: creatureNamed('hopping-vampire').traits }),
        attack(bosun, goran, faces('toughness', [goran, face])),
      )
        .card(goran)
        .conditions.some(({ key }) => key === 'under-a-curse');
    expect([cursed(5), cursed(6)]).toEqual([true, false]);
  });
});
