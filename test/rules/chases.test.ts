import { expect, test } from 'vitest';
import { viewTable } from '../../shared/engine/views/table.ts';
import { RULES } from '../../shared/game/index.ts';
import { Session } from '../history/session.ts';
import { bosun, cook, goran, kana, rex, npcsMadeIn } from './company.ts';
import { act, afflict, bonusOf, carrying, conditionsOf, damageOf, maneuver, strike } from './heroes.ts';
import { attack, blow, edit, endTurn, fight, on, type Options } from './moves.ts';
import { given, PLAYER, SPECTATOR, type Move, type Scene } from './scene.ts';

const face = (name: string, id: string, die: number | number[]) => ({ [`${name}:${id}`]: die });
const CLEAR = Object.fromEntries(
  [kana, goran, rex, bosun, cook, ...npcsMadeIn(10)].map((id) => [`obstacle:${id}`, 20]),
);

/** Goran chases the Bosun, and goes first. No one meets an obstacle unless the dice say. */
const chase = ({ dice, ...options }: Options<'StartChase'> = {}): Move => ({
  type: 'StartChase',
  characterIds: [goran],
  ...on(bosun),
  range: 'medium',
  terrain: 'close',
  dice: { ...CLEAR, ...face('initiative', goran, 20), ...face('initiative', bosun, 15), ...dice },
  ...options,
});
const pass = (id: string) => endTurn(id, { dice: CLEAR });
const sprint = (id: string, die: number, options?: Options<'Sprint'>) =>
  act('Sprint', { characterId: id, dice: { ...CLEAR, ...face('check', id, die) }, ...options });
const gaps = ({ view }: Scene) =>
  Object.fromEntries(view.turn?.chase?.runners.map(({ characterId, behind }) => [characterId, behind]) ?? []);
const blocked = ({ view }: Scene) =>
  view.turn?.chase?.runners.flatMap(({ characterId, isBlocked }) => (isBlocked ? characterId : []));
const archer = given(edit(goran, { attack: 0, ...carrying('short-bow') }));
const shoot = strike({ weapon: 'short-bow' });

test('R1: a chase starts a fight, in which a turn is one action', () => {
  const scene = given(chase());
  expect(gaps(scene)).toEqual({ [bosun]: 0, [goran]: 2 });
  expect(scene.view.turn?.actionsLeft).toEqual({ [goran]: ['move', 'standard'] });
  scene
    .given(sprint(goran, 1))
    .when(sprint(goran, 20))
    .isRefused(/action/);
});

test('R1: it takes over a fight, leaving out those on neither side, and the fight outlasts it', () => {
  const scene = given(fight(goran, kana), chase());
  expect(scene.view.combat?.order).toEqual([goran, bosun]);
  scene.when(chase()).isRefused('A chase is already going on.');
  const after = scene.given({ type: 'EndChase' });
  expect(after.view.turn?.chase).toBeUndefined();
  after.when(strike()).accepted();
  after.when(sprint(goran, 20)).isRefused(/no chase/);
});

test('R1: no one both flees and pursues, and the fallen do neither', () => {
  given()
    .when(chase(on(goran)))
    .isRefused('Goran cannot both flee and pursue.');
  given(blow(bosun, 20))
    .when(chase())
    .isRefused(/Bosun is unconscious/);
});

test('R1: range costs a shot 2 at medium and 4 at long, and forbids it at extreme; melee needs point-blank', () => {
  const at = (range: Options<'StartChase'>['range']) => archer.given(chase({ range }));
  expect(
    (['point-blank', 'short', 'medium', 'long'] as const).map((range) => bonusOf(at(range), shoot)),
  ).toEqual([0, 0, -2, -4]);
  at('extreme').when(shoot).isRefused('Bosun is at extreme range, where no attack reaches.');
  at('short').when(strike()).isRefused('Bosun is at short range, and that needs point-blank.');
  at('short')
    .when(maneuver('trip'))
    .isRefused(/needs point-blank/);
  at('point-blank').when(strike()).accepted();
});

test('R1: a latecomer starts with the last pursuer, and the GM can place anyone who is in the fight', () => {
  const scene = given(chase({ range: 'long' }));
  scene.when({ type: 'PlaceInChase', characterId: kana, range: 'short' }).isRefused(/join the fight first/);
  const joined = scene.given({ type: 'JoinCombat', characterId: kana, dice: CLEAR });
  expect(gaps(joined)).toEqual({ [bosun]: 0, [goran]: 3, [kana]: 3 });
  expect(gaps(joined.given({ type: 'PlaceInChase', characterId: kana, range: 'short' }))[kana]).toBe(1);
});

test('R1: with the quarry down the chase ends and the fight goes on; with the pursuers down, the quarry is away', () => {
  const caught = given(chase()).when(blow(bosun, 20));
  expect(caught.feed()?.text).toContain('The chase is over.');
  expect(caught.view.combat?.order).toEqual([goran, bosun]);
  const away = given(chase()).when(blow(goran, 20));
  expect(away.feed()?.text).toContain('The quarry gets away.');
  expect(away.view.combat).toBeNull();
});

test('R1: if everyone falls at once, no one gets away', () => {
  const after = given(chase()).when({
    type: 'DealDamage',
    characterIds: [goran, bosun],
    damageBonus: 40,
    lethal: false,
    dice: { ...face('toughness', goran, 1), ...face('toughness', bosun, 1) },
  });
  expect(after.feed()?.text).toContain('The chase is over.');
  expect(after.view.turn?.chase).toBeUndefined();
});

test('R1, G7: a hidden runner leaves no trace in the players’ strip or story', () => {
  const scene = given({ type: 'HideCharacter', characterId: bosun }, chase());
  const turn = scene.given(pass(goran));
  const ran = turn.when(sprint(bosun, 20));
  expect(gaps(ran)[goran]).toBe(3);
  for (const viewer of [PLAYER, SPECTATOR]) {
    const views = [scene, ran].map(({ table }) => viewTable(RULES, table, viewer));
    for (const { turn: seen } of views)
      expect(seen?.chase?.runners).toEqual([{ characterId: goran, behind: 0, isQuarry: false }]);
    const told = [scene, turn, ran].map((each) => each.feed(viewer));
    expect(JSON.stringify([views, told])).not.toMatch(new RegExp(`Bosun|"${bosun}"|pulls away`));
  }
});

test.each([
  ['open', 2],
  ['close', 4],
  ['tight', 8],
] as const)('R2: over %s ground, a d20 under %i meets an obstacle', (terrain, under) => {
  const met = (die: number) => blocked(given(chase({ terrain, dice: face('obstacle', goran, die) })));
  expect([met(under - 1), met(under)]).toEqual([[goran], []]);
});

test('R2: changed terrain counts from the next turn', () => {
  const scene = given(chase({ terrain: 'open' }), { type: 'ChangeTerrain', terrain: 'tight' });
  expect(blocked(scene.given(endTurn(goran, { dice: face('obstacle', bosun, 7) })))).toEqual([bosun]);
});

const obstacle = (options?: Options<'StartChase'>) => chase({ dice: face('obstacle', goran, 1), ...options });
const avoid = (check: number, reflex = 15) =>
  act('AvoidObstacle', { dice: { ...face('check', goran, check), ...face('save', goran, reflex) } });

test('R2: avoiding it is against 15, and takes the action', () => {
  const scene = given(obstacle());
  scene.when(sprint(goran, 20)).isRefused('Goran has an obstacle to get past first.');
  const past = scene.when(avoid(15));
  expect(past.feed()?.text).toContain('Goran gets past the obstacle.');
  expect([blocked(past), past.view.turn?.actionsLeft[goran]]).toEqual([[], []]);
  past.when(avoid(15)).isRefused('Goran has no obstacle in the way.', 'stale');
});

test('R2: it takes the best of Dex, Acrobatics, Jump and Climb, or when mounted of Dex and Ride', () => {
  const athlete = given(edit(goran, { abilities: { str: 3, dex: 1 } }));
  expect(bonusOf(athlete.given(obstacle()), avoid(1))).toBe(3);
  expect(bonusOf(athlete.given(obstacle({ mounted: true })), avoid(1))).toBe(1);
  athlete
    .given(obstacle())
    .when(act('AvoidObstacle', { check: 'toughness' }))
    .isRefused(/takes Dex/);
});

test('R2: a crash is +5 from wood and +8 from stone, and lethal only when mounted', () => {
  expect(damageOf(given(obstacle()), avoid(14))).toBe(5);
  expect(damageOf(given(obstacle({ obstacles: 'stone' })), avoid(14))).toBe(8);
  const marks = (mounted: boolean) =>
    given(obstacle({ obstacles: 'stone', mounted }), avoid(14)).marks(goran);
  expect([marks(false), marks(true)]).toEqual([{ bruised: 1 }, { hurt: 1 }]);
});

test('R2: after a crash, a failed Reflex save leaves the runner prone and a band back', () => {
  const [up, down] = [given(obstacle(), avoid(14, 15)), given(obstacle(), avoid(14, 14))];
  expect([gaps(up)[goran], conditionsOf(up)]).toEqual([2, []]);
  expect([gaps(down)[goran], conditionsOf(down)]).toEqual([3, ['prone']]);
  down
    .given(pass(goran), pass(bosun))
    .when(sprint(goran, 20))
    .isRefused(/cannot run/);
});

test('R2: whoever spends their action or their turn on anything else crashes', () => {
  for (const move of [shoot, pass(goran)])
    expect(archer.given(obstacle()).when(move).feed()?.text).toContain('Goran runs into the obstacle.');
});

test('R2: someone with no action to avoid it with meets no obstacle', () => {
  const scene = given(
    chase(),
    afflict(bosun, 'stunned'),
    endTurn(goran, { dice: face('obstacle', bosun, 1) }),
  );
  expect(blocked(scene)).toEqual([]);
});

test('R3: a Str check against 15 gains a band, or pulls away by one', () => {
  const scene = given(chase());
  expect([14, 15].map((die) => gaps(scene.given(sprint(goran, die)))[goran])).toEqual([2, 1]);
  expect(gaps(scene.given(pass(goran), sprint(bosun, 15)))[goran]).toBe(3);
  given(chase({ range: 'point-blank' }))
    .when(sprint(goran, 20))
    .isRefused(/point-blank range already/);
});

test('R3: Run is +2, and being faster +2 or twice as fast +4, but not both', () => {
  const scene = given(edit(goran, { feats: ['run'] }), chase());
  const claims = [undefined, ['faster'], ['twice-as-fast'], ['twice-as-fast', 'faster']];
  expect(claims.map((switches) => bonusOf(scene, sprint(goran, 1, { switches })))).toEqual([2, 4, 6, 6]);
});

test('R3: an attack loses a band, unless it trips the other', () => {
  const close = given(chase({ range: 'point-blank' }));
  const trip = (own: number, theirs: number) =>
    maneuver('trip', { dice: { ...face('attack', goran, own), ...face('attack', bosun, theirs) } });
  expect([strike(), trip(2, 19), trip(19, 2)].map((move) => gaps(close.given(move))[goran])).toEqual([
    1, 1, 0,
  ]);
  expect(
    gaps(
      given(
        chase(),
        pass(goran),
        edit(bosun, carrying('short-bow')),
        attack(bosun, goran, { weapon: 'short-bow' }),
      ),
    )[goran],
  ).toBe(1);
});

test('R3: past extreme range a pursuer loses the trail, and with none left the quarry gets away', () => {
  const pair = given(chase({ characterIds: [goran, kana], range: 'extreme' }));
  const left = pair.given(sprint(goran, 15), pass(goran), sprint(bosun, 15));
  expect(left.feed()?.text).toContain('Kana loses the trail.');
  expect(gaps(left)).toEqual({ [bosun]: 0, [goran]: 4 });
  const away = left.given(pass(bosun), pass(goran), sprint(bosun, 15));
  expect(away.feed()?.text).toMatch(/Goran loses the trail.*The quarry gets away/);
  expect(away.view.combat).toBeNull();
});

test('R3: of several who flee, one who has fallen does not keep the others from getting away', () => {
  const both = given(chase({ ...on(bosun, cook), range: 'extreme' }), pass(goran));
  expect(gaps(both.given(sprint(bosun, 15)))).toEqual({ [bosun]: 0, [cook]: 1, [goran]: 5 });
  expect(both.given(blow(cook, 20), sprint(bosun, 15)).feed()?.text).toContain('The quarry gets away.');
});

test('R2, R3: a group meets one obstacle together, and each of it runs for itself, in one entry', () => {
  const ids = npcsMadeIn(10, 3);
  const [first = '', second = ''] = ids;
  const sheet = { name: 'Hound', kind: 'npc', levels: { creature: 1 }, minion: true } as const;
  const pack = given({ type: 'CreateCharacter', sheet, count: 3 });
  const start = (die: number) =>
    chase({ characterIds: ids, dice: { ...face('initiative', first, 20), ...face('obstacle', first, die) } });
  expect(blocked(pack.given(start(1)))).toEqual(ids);
  const ran = pack.given(start(20), { type: 'Sprint', characterIds: ids, dice: face('check', second, 1) });
  expect(ids.map((id) => gaps(ran)[id])).toEqual([1, 2, 1]);
  expect(ran.feed()?.text).toBe('Hound 1 and Hound 3 gain ground. Hound 2 fails to gain ground.');
});

test('R3: amending a chase’s range moves what followed, and undoing its start drops that', async () => {
  const session = new Session();
  const hunter = await session.create({ name: 'Mei', levels: { warrior: 1 } });
  const thief = await session.create({ name: 'Thief', kind: 'npc', levels: { warrior: 1 } });
  const command = {
    type: 'StartChase',
    characterIds: [hunter],
    ...on(thief),
    range: 'long',
    terrain: 'open',
  } as const;
  const dice = {
    ...face('initiative', hunter, 20),
    ...face('initiative', thief, 1),
    ...face('obstacle', hunter, 20),
  };
  const start = await session.do({ ...command, characterIds: [hunter] }, { dice });
  const run = await session.do({ type: 'Sprint', characterId: hunter }, { dice: { check: 20 } });
  const gap = () => viewTable(RULES, session.table, { role: 'gm' }).turn?.chase?.runners[1]?.behind;
  expect(gap()).toBe(2);
  await session.do({
    type: 'Amend',
    seq: start,
    command: { ...command, characterIds: [hunter], range: 'short' },
  });
  expect(gap()).toBe(0);
  await session.do({ type: 'Undo', seq: start });
  expect(await session.entry(run)).toMatchObject({ change: 'dropped' });
  expect(session.table.game.combat).toBeNull();
});
