import { describe, expect, test } from 'vitest';
import type { HazardId } from '../../shared/game/content/hazards/hazard-list.ts';
import { bosun, cook, goran, kana } from './company.ts';
import { act } from './heroes.ts';
import {
  adjust,
  cast,
  edit,
  END_SCENE,
  endTurn,
  failed,
  fight,
  made,
  marked,
  rounds,
  type Options,
} from './moves.ts';
import { at, mapped } from './on-map.ts';
import { given, PLAYER, type Move, type Scene } from './scene.ts';

const fall = (feet: number, options?: Options<'Fall'>): Move => ({
  type: 'Fall',
  characterId: goran,
  feet,
  ...options,
});
const expose = (hazard: HazardId, characterId: string = goran, options?: Options<'Expose'>): Move => ({
  type: 'Expose',
  characterId,
  hazard,
  ...options,
});
const pass = (options: Options<'PassTime'>): Move => ({ type: 'PassTime', ...options });
const keys = (scene: Scene, id: string = goran) => scene.card(id).conditions.map(({ key }) => key);
const against = (scene: Scene) => scene.feed()?.rolls.map(({ difficulty }) => difficulty);
const all = (face: number) => Array<number>(10).fill(face);

describe('falling', () => {
  test.each([
    [fall(40), [23]],
    [fall(45, { onto: 'soft' }), [21]],
    [fall(40, { onto: 'water' }), [19]],
    [fall(900), [55]],
    [fall(9), []],
    [fall(10, { onto: 'water' }), []],
  ])('Z1: +2 damage for each 10 ft, to +40, and less for a soft landing: %j', (move, difficulties) => {
    expect(against(given().when(move))).toEqual(difficulties);
  });

  test('Z1: a jump is +2 on the save, and +2 more with a check', () => {
    const jump = (check: number) => given().when(fall(20, { jumped: true, dice: { check, toughness: 15 } }));
    jump(15).gives('Fell', made('check', 15, 15), made('toughness', 19, 19));
    jump(14).gives('Fell', failed('check'), failed('toughness', 17, 19), marked(goran, 'hurt'));
    expect(jump(14).feed()?.headline).toBe('Goran jumps 20 ft, and is hurt.');
  });

  test('Z1: a good dive does no harm, is 5 harder for each 50 ft, and needs water', () => {
    const dive = given().when(fall(50, { onto: 'water', dived: true }));
    dive.gives('Fell', made('check', 20, 20));
    expect(dive.feed()?.headline).toMatch(/Goran dives 50 ft into water, and is unhurt\.$/);
    given()
      .when(fall(50, { dived: true }))
      .isRefused('A dive needs water to land in.', 'invalid');
  });

  test('Z1: Acrobatics and Slow Fall shorten it, for someone who is awake', () => {
    const acrobat = edit(goran, { levels: { expert: 4 }, skills: { acrobatics: 5 }, feats: ['slow-fall'] });
    expect(against(given(acrobat).when(fall(60)))).toEqual([5, 23]);
    expect(against(given(acrobat).when(fall(60, { byWall: true })))).toEqual([5, 19]);
    expect(
      against(given(acrobat, adjust(goran, { fatigue: 'unconscious' })).when(fall(60, { byWall: true }))),
    ).toEqual([27]);
  });

  test('Z1: a Second Chance against falling keeps the better save', () => {
    given(edit(goran, { feats: ['second-chance:Falling'] }))
      .when(fall(10, { dice: { toughness: [16, 1] } }))
      .gives('Fell', failed('toughness'), failed('toughness'), marked(goran, 'hurt'));
  });

  test('Z1 G7: an area drops everyone in it, and the players hear nothing of the hidden', () => {
    const scene = mapped(
      { [goran]: 50, [bosun]: 55, [cook]: 45, [kana]: 90 },
      { type: 'HideCharacter', characterId: cook },
    ).when({
      type: 'Fall',
      at: at(50),
      radius: 10,
      feet: 20,
    });
    expect(scene.feed()?.headline).toBe('Goran, Bosun and Cook fall 20 ft, and are unhurt.');
    expect(scene.feed(PLAYER)?.headline).toBe('Goran and Bosun fall 20 ft, and are unhurt.');
  });
});

describe('in a fight', () => {
  test('Z1: fire deals +2 at once, and again each round until a Reflex save', () => {
    const alight = given(fight(kana)).when(expose('burning', kana));
    alight.gives('Exposed', 'ConditionBegan', made('toughness', 20, 17));
    expect(
      given()
        .when(expose('burning', goran, { dice: { toughness: 16 } }))
        .feed()?.headline,
    ).toBe('Goran is burning, and is hurt.');
    expect(against(alight.when(endTurn(kana)))).toEqual([15, 17]);
    expect(keys(alight.given(endTurn(kana, { dice: { save: 15 } })), kana)).toEqual([]);
  });

  test('Z1: it does not burn twice in the round that it starts, and a save may avoid it', () => {
    expect(against(given(fight(kana, goran), expose('burning')).when(endTurn(kana)))).toEqual([]);
    given()
      .when(expose('burning', goran, { avoidable: true, dice: { save: 15 } }))
      .gives('Exposed', made('save', 15, 15));
  });

  test('Z1: a player puts out the flames with a standard action, at +4, and so does water', () => {
    const alight = given(fight(kana), expose('burning', kana));
    const putOut: Move = { type: 'PutOutFlames', characterId: kana, by: PLAYER };
    expect(alight.preview(putOut).rolls).toMatchObject([{ bonus: 4, difficulty: 15 }]);
    const done = alight.when({ ...putOut, by: undefined, dice: { save: 11 } });
    done.gives('ActionTaken', 'FlamesFought', made('save'), 'ConditionsEnded');
    expect(done.feed()?.headline).toBe('Kana puts out the flames.');
    done.when(putOut).isRefused('Kana is not burning.');
    expect(keys(alight.given(expose('under-water', kana)), kana)).toEqual(['under-water']);
  });

  test('Z1: smoke costs the turn, is 1 harder each round, and winds at the second failure', () => {
    const first = given(fight(kana), expose('smoke', kana), endTurn(kana));
    expect([against(first), keys(first, kana)]).toEqual([[15], ['smoke', 'coughing']]);
    const second = first.given(endTurn(kana));
    expect([against(second), second.card().fatigue]).toEqual([[16], 'winded']);
  });

  test('Z1: breath lasts 20 rounds and 4 for each point of Con, and then three rounds kill', () => {
    const held = given(
      edit(goran, { abilities: { con: -4 } }),
      fight(kana),
      expose('under-water'),
      ...rounds(4),
    );
    expect(held.card(goran).conditions).toMatchObject([{ dueIn: 1 }]);
    const out = held.given(endTurn(kana, { dice: { [`check:${goran}`]: 1 } }));
    expect([against(out), out.marks(goran)]).toEqual([[10], { unconscious: 1 }]);
    expect(out.given(...rounds(1)).marks(goran)).toEqual({ dying: 1 });
    const clinging = endTurn(kana, { dice: { [`check:${goran}`]: 18 } });
    expect(out.given(clinging, clinging).card(goran).dead).toBe(true);
    const saved = out.given(
      { type: 'EndCondition', characterId: goran, condition: 'suffocating' },
      ...rounds(3),
    );
    expect(saved.marks(goran)).toEqual({ unconscious: 1 });
  });

  test('Z1: a chokehold takes the air for as long as the pin lasts', () => {
    const grip = (maneuver: 'grapple' | 'pin' | 'release'): Move => ({
      type: 'Maneuver',
      characterId: goran,
      targetId: bosun,
      maneuver,
    });
    const pinned = given(edit(goran, { feats: ['chokehold'] }), grip('grapple'), grip('pin'));
    expect(keys(pinned, bosun)).toContain('choked');
    expect(keys(pinned.given(grip('release')), bosun)).toEqual([]);
  });

  test('Z1: the undead need no air, the aquatic breathe water, and no one starts one twice', () => {
    const immune = (trait: string) =>
      given(edit(bosun, { traits: [{ trait }] })).when(expose('under-water', bosun));
    for (const trait of ['undead', 'aquatic']) immune(trait).gives('Unaffected');
    given(expose('smoke')).when(expose('smoke')).isRefused('Goran has that already.');
  });
});

describe('as time passes', () => {
  test('Z1: heat calls for Fortitude each hour, 1 harder each time, in one entry', () => {
    const scene = given(expose('heat')).when(
      pass({ hours: 3, minutes: 30, dice: { [`save:${goran}`]: [20, 1, 1] } }),
    );
    expect([against(scene), scene.marks(goran)]).toEqual([[15, 16, 17], { bruised: 2 }]);
    expect(scene.feed()).toMatchObject({
      headline: '3 hours and 30 minutes pass. Goran is bruised.',
      text: expect.stringMatching(
        /pass\. Heat: Goran fails 2 of 3 rolls\. Goran is bruised \(×2\)\.$/,
      ) as unknown,
    });
    expect(against(scene.when(pass({ minutes: 30 })))).toEqual([18]);
  });

  test('Z1: Endurance and a bonus for Survival count, and cold tires', () => {
    const scene = given(edit(goran, { feats: ['endurance'] }), expose('cold', goran, { modifier: 2 })).when(
      pass({ hours: 1 }),
    );
    expect([scene.feed()?.rolls[0]?.total, scene.card(goran).fatigue]).toEqual([7, 'strained']);
  });

  test('Z1: extreme heat harms each minute, and calls for a save every five', () => {
    const scene = given(expose('extreme-heat')).when(
      pass({ minutes: 5, dice: { [`toughness:${goran}`]: all(20) } }),
    );
    expect(against(scene)).toEqual([17, 17, 17, 17, 17, 15]);
  });

  test('Z1: time stops when a hero goes down, and the unconscious are disabled next', () => {
    const down = given(adjust(goran, { fatigue: 'exhausted' }), expose('cold')).when(pass({ days: 1 }));
    expect(down.feed()?.headline).toMatch(/1 hour passes\. Goran collapses\.$/);
    expect(down.given(pass({ hours: 1 })).marks(goran)).toEqual({ disabled: 1 });
  });

  test('Z1: thirst starts after 36 hours, outlasts the scene, and its marks do not heal', () => {
    const dry = given(expose('thirst'), END_SCENE, pass({ hours: 36 }));
    expect(against(dry)).toEqual([]);
    const weak = dry.given(pass({ hours: 2, dice: { [`check:${goran}`]: [1, 1] } }));
    expect(weak.given({ type: 'Rest' }).marks(goran)).toEqual({ bruised: 2 });
    expect(
      weak.given({ type: 'EndCondition', characterId: goran, condition: 'thirst' }, END_SCENE).marks(goran),
    ).toEqual({});
  });

  test('Z1: Body Control makes the air last', () => {
    const calm = given(cast('body-control', { choice: 'rest-and-breath' }), expose('under-water', kana));
    expect(calm.card().conditions.at(-1)?.dueIn).toBe(81);
  });

  test('Z1: what lasts some rounds runs out, and the dying roll', () => {
    const scene = given(expose('smoke', kana, { rounds: 2 }), adjust(goran, { damage: { dying: 1 } })).when(
      pass({ minutes: 1, dice: { [`save:${kana}`]: all(20), [`check:${goran}`]: [10, 10, 20] } }),
    );
    expect([against(scene), keys(scene, kana), scene.card(goran).damage.dying]).toEqual([
      [10, 15, 10, 16, 10],
      [],
      0,
    ]);
  });

  test('Z1 G7: things run out in the order of their ends', () => {
    const lasting = (characterId: string, rounds: number): Move => ({
      type: 'ApplyCondition',
      characterId,
      condition: 'shaken',
      rounds,
    });
    const scene = given(lasting(kana, 5), lasting(goran, 2)).when(pass({ minutes: 1 }));
    expect(scene.feed()?.text).toMatch(/Goran.*Kana/);
  });

  test('Z1 G9: it is bounded, by those in sight alone, and is not for a fight', () => {
    const tough = (id: string) => [edit(id, { saves: { toughness: 40 } }), expose('acid', id)];
    expect(
      given(...tough(bosun))
        .when(pass({ days: 30 }))
        .feed()?.text,
    ).toMatch(/^20 minutes pass.*no more rolls/);
    const hidden = given(...tough(bosun), { type: 'HideCharacter', characterId: bosun }).when(
      pass({ days: 30 }),
    );
    expect([hidden.feed(PLAYER)?.text, hidden.feed()?.rolls.length]).toEqual(['30 days pass.', 200]);
    given().when(pass({})).isRefused('From one round to 30 days can pass at once.', 'invalid');
    given(fight(kana))
      .when(pass({ hours: 1 }))
      .isRefused(/^In a fight/);
  });
});

describe('Z1: off the usual path', () => {
  test('a round that the GM lets pass counts once, though they roll in it', () => {
    const scene = given(act('Expose', { hazard: 'acid', rounds: 4 }), { type: 'PassTime', rounds: 1 });
    expect(scene.card(goran).conditions).toMatchObject([{ roundsLeft: 3 }]);
  });

  test('the dead are left out of what befalls a group', () => {
    const scene = given(
      { type: 'AdjustCharacter', characterId: bosun, dead: true },
      { type: 'Fall', characterIds: [goran, bosun], feet: 5 },
    );
    expect(scene.feed()?.headline).toBe('Goran falls 5 ft, and is unhurt.');
  });

  test('someone who is drowning does not stabilise in the round that kills them', () => {
    const round = { type: 'PassTime', rounds: 1 } as const;
    const scene = given(act('Expose', { hazard: 'suffocating' }), round, round, round);
    expect(scene.feed()?.text).toBe('1 round passes. Goran dies.');
  });
});
