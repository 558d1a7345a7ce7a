import { beforeEach, expect, test } from 'vitest';
import { isRefusal } from '../../shared/engine/messages/refusal.ts';
import type { Viewer } from '../../shared/engine/model/table.ts';
import { viewTable } from '../../shared/engine/views/table.ts';
import { feedNews } from '../../shared/engine/views/update.ts';
import { explain } from '../../shared/engine/views/viewpoint.ts';
import { RULES } from '../../shared/game/index.ts';
import { previewOf } from '../support/game-table.ts';
import { cast, FRESH, KANA, landingOn, REX } from './cast.ts';
import { asStored, Session, SPECTATOR } from './session.ts';

let session: Session;
let ana: Viewer;
let kana: string;
let lurker: string;
beforeEach(async () => {
  session = new Session();
  ana = await session.seat('Ana');
  kana = await session.create(KANA, ana);
  lurker = await session.create({ ...KANA, name: 'Zzyzx', kind: 'npc' });
});

const seen = async (viewer: Viewer = ana) =>
  JSON.stringify([viewTable(RULES, session.table, viewer), await session.feed(viewer)]);

test('G7: a hidden caster is "someone", with no rolls, and its Difficulty is left out', async () => {
  const seq = await session.do(cast(lurker, 'cloud-minds', kana), landingOn(kana));
  const { text, rolls } = asStored(await session.entry(seq, ana));
  expect(text).toMatch(/someone casts Cloud Minds on Kana/);
  expect(rolls).toMatchObject([{ name: 'save', target: kana, die: 1, success: false }]);
  expect(rolls[0]).not.toHaveProperty('difficulty');
  expect(viewTable(RULES, session.table, ana).characters[kana]?.affectedBy).toEqual([
    { power: 'cloud-minds' },
  ]);
  expect(await seen()).not.toMatch(new RegExp(`Zzyzx|"${lurker}"|against`));
});

test('G7: of a revealed NPC there is its outside, and of its rolls their names, targets and outcomes', async () => {
  const rex = await session.create(REX);
  await session.do({ type: 'RevealCharacter', characterId: rex });
  await session.do(cast(kana, 'beast-link', rex), FRESH);
  const planned = previewOf(session.table, ana, { command: cast(kana, 'dominate', rex) });
  expect(asStored(planned)).toMatchObject({
    cast: { splits: expect.arrayContaining([expect.objectContaining({ effectOdds: null })]) as unknown },
  });
  expect(asStored('rolls' in planned && planned.rolls[1])).toEqual({
    name: 'save',
    roller: rex,
    target: rex,
    label: 'Will save',
    difficulty: 19,
  });

  const seq = await session.do(cast(kana, 'dominate', rex), landingOn(rex));
  expect(asStored((await session.entry(seq, ana)).rolls[1])).toEqual({
    name: 'save',
    target: rex,
    success: false,
  });
  expect(Object.keys(viewTable(RULES, session.table, ana).characters[rex] ?? {}).sort()).toEqual([
    'affectedBy',
    'at',
    'carrier',
    'conditions',
    'conscious',
    'control',
    'damage',
    'dead',
    'fatigue',
    'id',
    'kind',
    'leaderId',
    'name',
    'portrait',
    'side',
    'size',
  ]);
});

test("G7: on a hidden NPC's turn no one is current, and a refusal does not name it", async () => {
  await session.do(
    { type: 'StartCombat' },
    { dice: { [`initiative:${lurker}`]: 20, [`initiative:${kana}`]: 1 } },
  );
  expect(viewTable(RULES, session.table, ana).combat).toEqual({ round: 1, current: null, order: [kana] });
  const told = async (...targets: string[]) => {
    const refusal = await session.attempt(cast(kana, 'cloud-minds', ...targets), { sender: ana });
    return isRefusal(refusal) && explain(RULES, refusal, session.table, ana);
  };
  expect(await told()).toMatchObject({ code: 'rule', message: expect.stringContaining('someone') as string });
  expect(await told(lurker)).toEqual(await told('c999'));
});

test('G7: neither a later reveal nor a revision uncovers an entry, and hiding takes nothing back', async () => {
  const early = await session.do({ type: 'SpendRanksOnResilience', characterId: lurker, ranks: 4 });
  const unseen = await session.do(cast(lurker, 'cloud-minds', kana), landingOn(kana));
  await session.do({ type: 'RevealCharacter', characterId: lurker });
  const inView = await session.do(cast(lurker, 'light-shaping'), FRESH);
  await session.do({ type: 'HideCharacter', characterId: lurker });
  const notice = await session.do({ type: 'Undo', seq: early });

  expect(await session.entry(unseen)).toMatchObject({ rev: notice, change: 'revised' });
  expect(await session.entry(unseen, ana)).toMatchObject({
    rev: unseen,
    change: undefined,
    text: expect.not.stringContaining('Zzyzx') as string,
  });
  expect((await session.entry(inView, ana)).text).toContain('Zzyzx');
  expect((await session.feed(ana)).map(({ seq }) => seq)).not.toContain(notice);
});

test('G7: taking back a disguise does not unmask the NPC in entries that it made while disguised', async () => {
  const sheet = { name: 'A stranger', resilienceBonus: 1 };
  const disguise = await session.do({ type: 'UpdateCharacter', characterId: lurker, sheet });
  await session.do({ type: 'RevealCharacter', characterId: lurker });
  const seq = await session.do(cast(lurker, 'light-shaping'), FRESH);
  await session.do({ type: 'HideCharacter', characterId: lurker });
  await session.do({ type: 'Undo', seq: disguise });
  expect((await session.entry(seq)).change).toBe('revised');
  expect(await seen()).not.toContain('Zzyzx');
});

test('G7: nor does it in an entry that is brought back or amended, or that the NPC is new to', async () => {
  const sheet = { name: 'A stranger' };
  const disguise = await session.do({ type: 'UpdateCharacter', characterId: lurker, sheet });
  await session.do({ type: 'RevealCharacter', characterId: lurker });
  const command = cast(lurker, 'light-shaping');
  const seq = await session.do(command, FRESH);
  const death = await session.do({ type: 'AdjustCharacter', characterId: lurker, dead: true });
  const rest = await session.do({ type: 'Rest' });
  await session.do({ type: 'HideCharacter', characterId: lurker });
  await session.do({ type: 'Undo', seq });
  await session.do({ type: 'Undo', seq: disguise });
  await session.do({ type: 'Redo', seq });
  await session.do({ type: 'Amend', seq, command }, { dice: { check: 3 } });
  await session.do({ type: 'Undo', seq: death });
  expect((await session.entry(seq, ana)).text).toContain('A stranger casts');
  expect((await session.entry(rest, ana)).text).toBe('Kana and A stranger rest.');
  expect(await seen()).not.toContain('Zzyzx');
});

test('G7: an amendment that leaves a viewer nothing of an entry sends them a new welcome', async () => {
  const seq = await session.do(cast(lurker, 'cloud-minds', kana));
  const step = await session.attempt({ type: 'Amend', seq, command: cast(lurker, 'light-shaping') });
  expect(!isRefusal(step) && feedNews(RULES, step, SPECTATOR)).toBe('welcome');
  expect((await session.feed(ana)).filter((entry) => entry.seq >= seq)).toEqual([]);
});

test('G7: a hero who becomes an NPC is hidden and unowned, and one undo shows them again', async () => {
  const seq = await session.do({
    type: 'UpdateCharacter',
    characterId: kana,
    sheet: { kind: 'npc', name: 'Zzyzx II' },
  });
  const { characters, seats } = viewTable(RULES, session.table, ana);
  expect([characters, Object.values(seats).flatMap(({ characterIds }) => characterIds)]).toEqual([{}, []]);
  await session.do({ type: 'Undo', seq });
  expect(viewTable(RULES, session.table, ana).characters[kana]).toHaveProperty('sheet');
  expect(await seen()).not.toContain('Zzyzx');
});

test('G7: a whisper and the notice of its undoing are for its two ends and the GM', async () => {
  const [bo, cy] = [await session.seat('Bo'), await session.seat('Cy')];
  const seq = await session.do({ type: 'Say', text: 'Xyzzy', to: bo.seatId }, { sender: ana });
  await session.do({ type: 'Undo', seq });
  const counts = [];
  for (const viewer of [ana, bo, { role: 'gm' } as const, cy, SPECTATOR]) {
    counts.push((await session.feed(viewer)).filter((entry) => entry.seq >= seq).length);
  }
  expect(counts).toEqual([2, 2, 2, 0, 0]);
});

test("G7: a home-made power is the GM's secret until a hero knows it", async () => {
  await session.do({ type: 'DefinePower', name: 'Zzyzx Gaze', text: 'Turns to salt.' });
  await session.do({
    type: 'UpdateCharacter',
    characterId: lurker,
    sheet: { powers: [{ power: 'zzyzx-gaze' }] },
  });
  expect(await seen()).not.toMatch(/zzyzx|salt/i);
  await session.do({
    type: 'UpdateCharacter',
    characterId: kana,
    sheet: { powers: [{ power: 'zzyzx-gaze' }] },
  });
  expect(viewTable(RULES, session.table, ana).homemade).toMatchObject([{ text: 'Turns to salt.' }]);
});

test('G7: an NPC who becomes a hero shows their new sheet, and nothing of the old one', async () => {
  const sheet = { kind: 'hero', name: 'Mei', levels: { adept: 1 } } as const;
  const seq = await session.do({ type: 'UpdateCharacter', characterId: lurker, sheet });
  expect((await session.entry(seq, ana)).text).toBe('Mei joins the party.');
  expect((await session.entry(seq)).text).toContain('name from Zzyzx to Mei');
  expect(await seen()).not.toContain('Zzyzx');
});

test('G7: an NPC whom a correction brings into an old entry has the name that it went by then', async () => {
  const disguise = await session.do({
    type: 'UpdateCharacter',
    characterId: lurker,
    sheet: { name: 'A stranger' },
  });
  await session.do({ type: 'RevealCharacter', characterId: lurker });
  const seq = await session.do(cast(kana, 'cloud-minds'), FRESH);
  await session.do({ type: 'HideCharacter', characterId: lurker });
  await session.do({ type: 'Undo', seq: disguise });
  await session.do({ type: 'Amend', seq, command: cast(kana, 'cloud-minds', lurker) });
  expect((await session.entry(seq, ana)).text).toContain('A stranger');
  expect(await seen()).not.toContain('Zzyzx');
});

test('G8: a link that is reset from the same state twice gets two generations', async () => {
  const [one, other] = [new Session('one'), new Session('other')];
  for (const session of [one, other]) await session.do({ type: 'ResetLink', link: 'invite' });
  expect(one.table.generations.invite).not.toBe(other.table.generations.invite);
});

test('Z5, G7: a rider who has been revealed does not take the reins in a secret entry', async () => {
  const npc = (name: string, size?: 'large') =>
    session.create({ name, kind: 'npc', levels: { warrior: 1 }, size });
  const [rider, mountId, spy] = [await npc('Scout'), await npc('Strider', 'large'), await npc('Spy')];
  await session.do({ type: 'Ride', characterId: rider, mountId });
  await session.do({ type: 'RevealCharacter', characterId: mountId });
  await session.do({ type: 'StartCombat', characterIds: [kana, rider, mountId] });
  await session.do({ type: 'RevealCharacter', characterId: rider });
  const seen = () => viewTable(RULES, session.table, ana);
  const before = seen();
  await session.do({ type: 'UpdateCharacter', characterId: spy, sheet: { notes: 'A spy.' } });
  expect(seen()).toEqual(before);
  await session.do({ type: 'UpdateCharacter', characterId: kana, sheet: { notes: 'Wary.' } });
  expect(seen().characters[mountId]?.leaderId).toBe(rider);
});
