import { beforeEach, expect, test } from 'vitest';
import type { Viewer } from '../../shared/engine/model/table.ts';
import type { Sheet } from '../../shared/game/model/sheet.ts';
import { writeFullLog } from '../../shared/game/reports/markdown.ts';
import { withoutSecrets, writeRecap } from '../../shared/game/reports/recap-page.ts';
import { viewRecap } from '../../shared/game/reports/recap.ts';
import { viewSession } from '../../shared/game/reports/session-list.ts';
import { required } from '../../shared/required.ts';
import { cast, FRESH, KANA, REX } from './cast.ts';
import { GM, Session, SPECTATOR } from './session.ts';

let session: Session;
beforeEach(() => {
  session = new Session();
});

async function recapOf(number: number, viewer: Viewer) {
  const { history, table } = session;
  return viewRecap(history, table, required(await viewSession(history, table, number), 'session'), viewer);
}

const recap = async (number: number, viewer: Viewer = SPECTATOR) =>
  writeRecap(session.table.name, await recapOf(number, viewer));

const PIRATE: Sheet = { name: 'Pirate', kind: 'npc', minion: true, levels: { warrior: 1 }, group: 'crew' };
const flatten = (characterId: string, lethal = false) =>
  session.do({ type: 'DealDamage', characterId, damageBonus: 60, lethal }, { dice: { toughness: 2 } });

test('a recap tells scenes, narration, how a fight ended, knockouts, inventions, stunts and levels, and no bookkeeping', async () => {
  await session.seat('Ana');
  const kana = await session.create({ ...KANA, skills: { jump: 4 }, ki: { max: 30, charge: 10 } });
  await session.do({ type: 'SetScene', name: 'The harbour' });
  await session.do({ type: 'StartSession', title: 'The Drowned Bell', date: '2026-01-08' });
  await session.do({ type: 'Narrate', text: 'A bell tolls under the water.' });
  await session.do({ type: 'Say', text: 'Pizza is here' });
  await session.do({ type: 'Undo', seq: await session.do({ type: 'Narrate', text: 'A slip' }) });
  const climb = await session.do(
    { type: 'RollCheck', characterId: kana, check: 'climb', difficulty: 15 },
    { dice: { check: 9 } },
  );
  await session.do({
    type: 'Stunt',
    seq: climb,
    characterId: kana,
    roll: 'check',
    skill: 'jump',
    note: 'From the mast',
  });

  const pirates = [
    await session.create({ ...PIRATE, name: 'Pirate 1' }),
    await session.create({ ...PIRATE, name: 'Pirate 2' }),
  ];
  await flatten(await session.create({ ...REX, name: 'Zzyzx' }));
  await session.do({ type: 'RevealCharacter', characterIds: pirates });
  await session.do({ type: 'StartCombat' });
  for (const id of [...pirates, kana]) await flatten(id);
  await session.do({ type: 'EndScene', next: 'The temple' });
  await session.do({ type: 'Rest' });
  await session.do(
    { type: 'AttemptKiInvention', characterId: kana, name: 'Sun Lance', damage: '1d6x10' },
    { dice: { percentile: 0 } },
  );
  await session.do({ type: 'GainLevel', characterId: kana, role: 'adept' });
  await session.do({ type: 'StartSession' });
  await session.do({ type: 'Narrate', text: 'Next week' });

  expect((await recap(2)).trim().split('\n\n')).toEqual([
    '# Ninja Island, Session 2: The Drowned Bell',
    '8 January 2026',
    '## Scene 1: The harbour',
    '*A bell tolls under the water.*',
    'Kana adds a stunt with Jump: From the mast.',
    'Kana is knocked out.',
    'A fight with Pirate 1 and Pirate 2 ends in round 1. They all go down.',
    '## Scene 2: The temple',
    expect.stringMatching(/^Kana invents Sun Lance/),
    'Kana reaches level 11, as an adept.',
  ]);
  expect(await recap(2, GM)).toContain('Zzyzx is knocked out.');
});

test('a hero who is disabled is told of, but has not fallen', async () => {
  const characterId = await session.create(KANA);
  await session.do({ type: 'AdjustCharacter', characterId, damage: { disabled: 1 } });
  expect(await recap(1)).toContain('Kana is badly hurt, and disabled.');
});

test('a fight that spans two sessions is told in both', async () => {
  const [kana, rex] = [await session.create(KANA), await session.create(REX)];
  await session.do({ type: 'RevealCharacter', characterId: rex });
  await session.do(
    { type: 'StartCombat' },
    { dice: { [`initiative:${kana}`]: 20, [`initiative:${rex}`]: 1 } },
  );
  for (const characterId of [kana, rex]) await session.do({ type: 'EndTurn', characterId });
  await session.do({ type: 'StartSession' });
  await flatten(rex);
  await session.do({ type: 'EndCombat' });
  expect(await recap(1)).toContain('A fight with T-Rex is still going on, in round 2.');
  expect(await recap(2)).toContain('The fight with T-Rex ends in round 2. T-Rex goes down.');
});

test('a long session still fits a page, and keeps its turning points and where it was left', async () => {
  const characterId = await session.create(KANA);
  for (let scene = 1; scene <= 40; scene++) {
    for (let line = 0; line < 3; line++)
      await session.do({
        type: 'Narrate',
        text: `Line ${scene}.${line}: ${'and the rain fell '.repeat(100)}`,
      });
    if (scene === 23) await session.do({ type: 'GainLevel', characterId, role: 'adept' });
    await session.do({ type: 'EndScene', next: `Place ${scene}` });
  }
  const page = await recap(1);
  expect(page.split(/\s+/).length).toBeLessThan(650);
  for (const kept of ['Line 1.0', 'reaches level 11', 'Line 40.2', 'The full log has'])
    expect(page).toContain(kept);
});

test("G7: narration for one player is in their recap alone, and people's words stay text", async () => {
  const [ana, bo] = [await session.seat('Ana'), await session.seat('Bo')];
  await session.do({ type: 'NameSession', title: '<b>[x](y)' });
  await session.do({ type: 'Narrate', text: 'You *know* him.', to: ana.seatId });
  expect(await recap(1, ana)).toContain('*For Ana alone: You \\*know\\* him.*');
  expect(await recap(1, bo)).toBe(await recap(1));
  expect(await recap(1)).toMatch(
    /^# Ninja Island, Session 1: &lt;b&gt;\\\[x\\\]\(y\)\n.*Nothing has happened/s,
  );
});

test("the GM's recap marks each line that says more than the table was told", async () => {
  const ana = await session.seat('Ana');
  const pirate = await session.create(PIRATE);
  await session.do({ type: 'RevealCharacter', characterId: pirate });
  await session.do({ type: 'Narrate', text: 'A bell tolls.' });
  await session.do({ type: 'Narrate', text: 'You know him.', to: ana.seatId });
  await flatten(await session.create({ ...REX, name: 'Zzyzx' }));
  await flatten(pirate);

  const linesFor = async (viewer: Viewer) =>
    (await recapOf(1, viewer)).scenes.flatMap(({ lines }) => lines.map(({ text, secret }) => [text, secret]));
  expect(await linesFor(GM)).toEqual([
    ['A bell tolls.', undefined],
    ['For Ana alone: You know him.', true],
    ['Zzyzx is knocked out.', true],
    ['Pirate is knocked out.', undefined],
  ]);
  expect(await linesFor(SPECTATOR)).toEqual([
    ['A bell tolls.', undefined],
    ['Pirate is knocked out.', undefined],
  ]);
});

test("a foe whom the GM sets to unconscious goes down, and a hero's death is told though they are back by the end", async () => {
  const [kana, rex] = [await session.create(KANA), await session.create(REX)];
  await session.do({ type: 'RevealCharacter', characterId: rex });
  await session.do({ type: 'StartCombat' });
  for (const dead of [true, false]) await session.do({ type: 'AdjustCharacter', characterId: kana, dead });
  await flatten(kana);
  await session.do({ type: 'AdjustCharacter', characterId: rex, damage: { unconscious: 1 } });
  await session.do({ type: 'EndCombat' });
  expect(await recap(1)).toContain('Kana dies.\n\nA fight with T-Rex ends in round 1. T-Rex goes down.');
});

test('a fight that is resumed does not deny the falls of the session before', async () => {
  const characterIds = [await session.create({ ...REX, name: 'Rex' }), await session.create(REX)] as const;
  await session.do({ type: 'RevealCharacter', characterIds: [...characterIds] });
  await session.do({ type: 'StartCombat' }, { dice: { [`initiative:${characterIds[1]}`]: 1 } });
  await flatten(characterIds[0]);
  await session.do({ type: 'StartSession' });
  await session.do({ type: 'EndTurn', characterId: characterIds[1] }, { force: true });
  await session.do({ type: 'EndCombat' });
  expect(await recap(2)).toMatch(/The fight with T-Rex ends in round \d\.\n$/);
});

test("a hero's summoned spirit is no foe", async () => {
  const kana = await session.create({ ...KANA, powers: [{ power: 'summon-spirit' }] });
  await session.do({ type: 'RevealCharacter', characterId: await session.create(REX) });
  await session.do(cast(kana, 'summon-spirit'), FRESH);
  await session.do({ type: 'StartCombat' });
  expect(Object.keys(session.table.game.characters)).toHaveLength(3);
  expect(await recap(1)).toContain('A fight with T-Rex is still going on');
});

test('an NPC who is merely in a fight is not called a foe', async () => {
  await session.create(KANA);
  await session.do({
    type: 'RevealCharacter',
    characterId: await session.create({ ...REX, name: 'Innkeeper' }),
  });
  await session.do({ type: 'StartCombat' });
  await session.do({ type: 'EndCombat' });
  expect(await recap(1)).toContain('A fight with Innkeeper ends in round 1. Innkeeper does not go down.');
});

test('a chase that spans two sessions is a chase in both', async () => {
  const [kana, rex] = [await session.create(KANA), await session.create(REX)];
  await session.do({
    type: 'StartChase',
    characterIds: [kana],
    targets: [{ characterId: rex }],
    range: 'long',
    terrain: 'open',
  });
  await session.do({ type: 'StartSession' });
  await session.do({ type: 'EndChase' });
  await session.do({ type: 'EndCombat' });
  expect(await recap(2)).toContain('The chase ends in round 1.');
});

const narrate = (text: string) => session.do({ type: 'Narrate', text });
const linesOf = async (number = 1) => (await recapOf(number, SPECTATOR)).scenes.flatMap(({ lines }) => lines);
const RAIN = 'The rain goes on, and the oars creak. ';

test("a narration is whole while there is room, which it gets before an NPC's chatter", async () => {
  const text = `${RAIN.repeat(40)}It is the captain, alive.`;
  for (let line = 0; line < 20; line++) await session.do({ type: 'Say', as: 'Cook', text: RAIN.repeat(3) });
  await narrate(text);
  const lines = await linesOf();
  expect(lines.at(-1)?.text).toBe(text);
  expect(lines.length).toBeGreaterThan(5);
});

test('narrations that must be cut share the page, and keep their ends', async () => {
  for (const ending of ['First.', 'Second.', 'Third.']) await narrate(RAIN.repeat(50) + ending);
  const texts = (await linesOf()).map(({ text }) => text);
  expect(texts.map((text) => /^The rain.{350,} … .{350,} (\w+)\.$/.exec(text)?.[1])).toEqual([
    'First',
    'Second',
    'Third',
  ]);
  expect(texts.join('').length).toBeLessThanOrEqual(2600);
});

test('the key lines are the climax, and not the last words spoken', async () => {
  await session.create(KANA);
  const rex = await session.create(REX);
  await session.do({ type: 'RevealCharacter', characterId: rex });
  for (const text of ['Dawn.', 'Noon.', 'A roar.']) await narrate(text);
  await session.do({ type: 'StartCombat' });
  await narrate('It wears the crown.');
  await flatten(rex);
  await session.do({ type: 'EndCombat' });
  await narrate('Night falls.');
  for (let line = 0; line < 4; line++)
    await session.do({ type: 'Say', as: 'Cook', text: 'We have biscuits.' });
  expect((await linesOf()).filter(({ isKey }) => isKey).map(({ text }) => text)).toEqual([
    'A roar.',
    'It wears the crown.',
    'A fight with T-Rex ends in round 1. T-Rex goes down.',
    'Night falls.',
  ]);
});

test('a session does not open with the heading of a scene in which nothing happened', async () => {
  await session.do({ type: 'SetScene', name: 'The harbour' });
  await session.do({ type: 'StartSession' });
  expect(await recap(2)).toContain('Nothing has happened');
  await session.do({ type: 'EndScene', next: 'The temple' });
  await narrate('A door.');
  expect((await recap(2)).match(/^## .*/gm)).toEqual(['## Scene 2: The temple']);
});

test('a handout is listed once, and only while it is out', async () => {
  const noteId = `n${await session.do({ type: 'WriteNote', title: 'Map', text: 'X' })}`;
  const counts = [];
  for (const type of ['RevealNote', 'HideNote', 'RevealNote'] as const) {
    await session.do({ type, noteId });
    counts.push((await linesOf()).length);
  }
  await session.do({ type: 'RemoveNote', noteId, basedOn: Number(noteId.slice(1)) });
  expect([...counts, (await linesOf()).length]).toEqual([1, 0, 1, 0]);
});

test('narration keeps its paragraphs, in a recap and in the full log', async () => {
  await narrate('A door.\r\n\r\n# It opens.');
  expect(await recap(1)).toContain('*A door.*\n\n*\\# It opens.*\n');
  let log = '';
  for await (const piece of writeFullLog(session.history, session.table, SPECTATOR)) log += piece;
  expect(log).toContain('- A door.\n\n  \\# It opens.\n');
});

test("G7: a player's recap without its secrets is the spectator's", async () => {
  const ana = await session.seat('Ana');
  await session.do({ type: 'Narrate', text: 'You know him.', to: ana.seatId });
  await session.do({ type: 'EndScene' });
  await narrate('A bell tolls.');
  expect(writeRecap(session.table.name, withoutSecrets(await recapOf(1, ana)))).toBe(await recap(1));
});

test('a recap prefers what is starred, through corrections, and a star on a secret tells a player nothing', async () => {
  const ana = await session.seat('Ana');
  const star = (seq: number, starred = true) => session.do({ type: 'StarEntry', seq, starred });
  const joke = await session.do({ type: 'Say', text: 'We need a bigger boat.' }, { sender: ana });
  const whisper = await session.do({ type: 'Narrate', text: 'You know the traitor.', to: ana.seatId });
  for (let line = 0; line < 60; line++) await session.do({ type: 'Narrate', text: `Wave ${line}.` });
  const { scenes } = await recapOf(1, ana);
  await star(whisper);
  expect(await recapOf(1, ana)).toMatchObject({ scenes, starred: [] });
  expect((await session.feed(ana)).at(-1)?.text).toBe('Wave 59.');
  expect((await recapOf(1, GM)).starred).toEqual([whisper]);

  await star(joke);
  const line = { seq: joke, text: 'Ana: We need a bigger boat.', isKey: true, isStarred: true };
  expect((await recapOf(1, ana)).scenes[0]?.lines[0]).toMatchObject(line);
  await session.do({ type: 'Undo', seq: joke });
  expect(await recap(1)).not.toContain('boat');
  await session.do({ type: 'Redo', seq: joke });
  expect((await recapOf(1, ana)).starred).toEqual([joke]);
  await star(joke, false);
  expect(await recap(1)).not.toContain('boat');
  expect((await session.refusal({ type: 'StarEntry', seq: 999, starred: true })).code).toBe('not-found');
});

test('a starred roll that was made again is played with what it came to', async () => {
  const characterId = await session.create(KANA);
  const check = { type: 'RollCheck', characterId, check: 'climb', difficulty: 15 } as const;
  const seq = await session.do(check, { dice: { check: 2 } });
  const again = await session.amend(seq, {}, { check: 20 });
  await session.do({ type: 'StarEntry', seq, starred: true });
  const { headline } = await session.entry(seq, SPECTATOR);
  expect((await session.entry(again, SPECTATOR)).text).toContain(headline);
  expect(await recapOf(1, SPECTATOR)).toMatchObject({ starred: [seq], stops: [seq, again] });
});
