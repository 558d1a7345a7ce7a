// Notes that are for some seats only, the pictures in notes and in the story, and links between notes.
import { beforeEach, expect, test } from 'vitest';
import { readNote } from '../../shared/engine/history/read-notes.ts';
import type { Viewer } from '../../shared/engine/model/table.ts';
import { viewRecording } from '../../shared/game/reports/recording.ts';
import { LIMITS } from '../../shared/limits.ts';
import { pictureId } from '../support/game-table.ts';
import { readAll, replayAt, showsPicture, viewOf } from '../support/viewers.ts';
import { GM, Session, SPECTATOR } from './session.ts';

let session: Session;
let ana: Viewer & { seatId: string };
let bo: typeof ana;
beforeEach(async () => {
  session = new Session();
  [ana, bo] = [await session.seat('Ana'), await session.seat('Bo')];
});

const picture = pictureId(1);
const read = (viewer: Viewer, noteId: string, at?: number) =>
  readNote(session.history, session.table, viewer, noteId, at);
const lastTold = async (viewer: Viewer) => (await session.feed(viewer)).at(-1)?.text;
const write = async (title: string, text = '', extras = {}, sender: Viewer = GM) =>
  `n${await session.do({ type: 'WriteNote', title, text, ...extras }, { sender })}`;
const rewrite = (noteId: string, title: string, text = '', extras = {}, sender: Viewer = GM) =>
  write(title, text, { noteId, basedOn: session.table.notes[noteId]?.rev, ...extras }, sender);
const fetchers = (at = session.table.seq) =>
  Promise.all([ana, bo, SPECTATOR].map((viewer) => showsPicture(session, picture, at, viewer)));

test('G7: a handout to some reaches them alone, and none learns of another', async () => {
  const noteId = await write('A letter', 'At dusk');
  await session.do({ type: 'RevealNote', noteId, to: [ana.seatId] });
  expect(await lastTold(ana)).toBe('The GM hands “A letter” to you.');
  expect([await read(bo, noteId), await read(SPECTATOR, noteId)]).toEqual([undefined, undefined]);
  expect(await session.refusal({ type: 'RevealNote', noteId, to: [ana.seatId] })).toMatchObject({
    code: 'stale',
  });
  expect(await session.refusal({ type: 'RevealNote', noteId, to: ['gm'] })).toMatchObject({
    code: 'not-found',
  });

  const heard = async () => [viewOf(session, ana), await session.feed(ana), await read(ana, noteId)];
  const before = await heard();
  await session.do({ type: 'RevealNote', noteId, to: [ana.seatId, bo.seatId] });
  expect(await heard()).toEqual(before);
  expect(await lastTold(GM)).toBe('The GM hands “A letter” to Bo.');

  await rewrite(noteId, 'A note', 'At dawn');
  expect(await read(bo, noteId)).toMatchObject({ text: 'At dawn', previous: undefined });
  expect(JSON.stringify(await readAll(session, bo, { moments: [6] }))).not.toContain('A letter');
  await session.do({ type: 'RevealNote', noteId });
  expect(await read(SPECTATOR, noteId)).toMatchObject({ text: 'At dawn' });
});

test("G7: a handout that was everyone's tells them nothing once it is one player's", async () => {
  const noteId = await write('A letter');
  const at = await session.do({ type: 'RevealNote', noteId });
  await session.do({ type: 'HideNote', noteId });
  await rewrite(noteId, 'Zzyzx', '', { picture });
  await session.do({ type: 'RevealNote', noteId, to: [ana.seatId] });
  const all = await readAll(session, bo, { moments: [at, session.table.seq], words: ['e'] });
  expect(JSON.stringify(all)).not.toMatch(new RegExp(`Zzyzx|${picture}`));
  expect(JSON.stringify(all['/sessions/1'])).not.toContain('hands');
});

test("a private note is its player's to write and remove, and the GM's to read and give back", async () => {
  const noteId = await write('Doubts', 'Bo lies', { private: true }, ana);
  const basedOn = session.table.seq;
  expect(await read(GM, noteId)).toMatchObject({ kind: 'private', text: 'Bo lies' });
  for (const command of [
    { type: 'WriteNote', noteId, basedOn, title: 'Mine', text: '' },
    { type: 'RemoveNote', noteId, basedOn },
  ] as const)
    expect(await session.refusal(command, { sender: bo })).toEqual(
      await session.refusal({ ...command, noteId: 'n999' }, { sender: bo }),
    );
  expect(await session.refusal({ type: 'RevealNote', noteId })).toMatchObject({ code: 'forbidden' });
  expect(await session.refusal({ type: 'ReturnNote', noteId, seatId: bo.seatId })).toMatchObject({
    code: 'stale',
  });

  await rewrite(noteId, 'Doubts', 'Bo lies often', {}, ana);
  await session.do({ type: 'RemoveSeat', seatId: ana.seatId });
  const again = await session.seat('Ana');
  expect(await read(again, noteId)).toBeUndefined();
  await session.do({ type: 'ReturnNote', noteId, seatId: again.seatId });
  expect(await read(again, noteId, basedOn)).toMatchObject({ text: 'Bo lies' });
  await session.do({ type: 'RemoveNote', noteId, basedOn: basedOn + 1 }, { sender: again });
  expect(await lastTold(again)).toBe('Ana removes “Doubts”.');
});

test("G9: each seat's private notes run out apart from all others", async () => {
  for (let count = 0; count < LIMITS.privateNotesPerSeat; count++)
    await write('More', '', { private: true }, ana);
  const more = { type: 'WriteNote', title: 'More', text: '', private: true } as const;
  expect((await session.refusal(more, { sender: ana })).message).toMatch(/at most 20 private notes/);
  await session.do(more, { sender: bo });
  await write('Loot', '', {}, ana);
});

test("G7: a note's picture goes to its readers, for as long as it is the note's", async () => {
  const noteId = await write('A map', '', { picture });
  expect(await fetchers()).toEqual([false, false, false]);
  const at = await session.do({ type: 'RevealNote', noteId, to: [ana.seatId] });
  await rewrite(noteId, 'A map', 'It stays.');
  expect(await fetchers()).toEqual([true, false, false]);
  const stolen = { type: 'WriteNote', title: 'Mine', text: '', picture } as const;
  expect(await session.refusal(stolen, { sender: ana })).toMatchObject({ code: 'forbidden' });

  await rewrite(noteId, 'A map', '', { picture: null });
  expect(await fetchers(at)).toEqual([false, false, false]);
  expect(JSON.stringify(await replayAt(session, ana, at))).not.toContain(picture);
  await rewrite(noteId, 'A map', '', { picture });
  await session.do({ type: 'HideNote', noteId });
  expect(await fetchers(at)).toEqual([false, false, false]);
});

test("G7: a narration's picture goes to those who are told it, until it is struck out", async () => {
  const seq = await session.do({ type: 'Narrate', text: 'A face.', picture, to: bo.seatId });
  expect(await fetchers(seq)).toEqual([false, true, false]);
  await session.do({ type: 'Undo', seq });
  expect(await fetchers(seq)).toEqual([false, false, false]);
  expect(JSON.stringify(await readAll(session, bo, { moments: [seq] }))).not.toContain(picture);
  await session.do({ type: 'Redo', seq });
  expect(await fetchers(seq)).toEqual([false, true, false]);
});

test('G7: a link follows a rename for those who may read its note, and is only words to the rest', async () => {
  const butler = await write('The butler');
  const letter = await write('A letter', 'Ask [[the Butler]] or [[the cook]].');
  await session.do({ type: 'RevealNote', noteId: letter });
  await rewrite('party', 'Party page', '[[The butler]]');
  const plan = await write('A plan', '[[The butler]]');
  await rewrite(butler, 'The killer');
  await session.do({ type: 'RevealNote', noteId: butler, to: [ana.seatId] });

  expect((await read(GM, plan))?.text).toBe('[[The killer]]');
  // The GM may save this again, for all to read.
  expect((await read(GM, letter))?.text).toBe('Ask [[the Butler]] or [[the cook]].');
  expect((await read(ana, letter))?.text).toBe('Ask [[The killer]] or the cook.');
  expect((await read(bo, letter))?.text).toBe('Ask the Butler or the cook.');
  expect((await read(bo, 'party'))?.text).toBe('[[The butler]]');
  await session.do({ type: 'RevealNote', noteId: butler });
  expect((await read(bo, 'party'))?.text).toBe('[[The killer]]');
});

test('G7: the GM is told when a note reads otherwise than it would be handed out', async () => {
  const zed = await write('Zed the traitor');
  const letter = await write('A letter', 'Trust [[Zed the traitor]].');
  expect((await read(GM, letter))?.isRelinked).toBeUndefined();
  await rewrite(zed, 'Zed');
  expect(await read(GM, letter)).toMatchObject({ text: 'Trust [[Zed]].', isRelinked: true });
  await rewrite(letter, 'A letter', 'Trust [[Zed]].');
  await session.do({ type: 'RevealNote', noteId: letter });
  expect((await read(ana, letter))?.text).toBe('Trust Zed.');
});

test('G9: however a title is spelt, an entry lists its notes once', async () => {
  const title = 'abcdefg';
  for (let count = 0; count < 50; count++) await write(title, '', {}, ana);
  const spelt = (bits: number) =>
    title.replace(/./g, (each, at: number) => ((bits >> at) & 1 ? each.toUpperCase() : each));
  const text = Array.from({ length: 100 }, (_, bits) => `[[${spelt(bits)}]]`).join('');
  await rewrite('party', 'Party page', text, {}, ana);
  expect(JSON.stringify(session.log.at(-1)).length).toBeLessThan(4 * text.length);
});

test("G7: a recording has the text and picture that everyone's handouts have now, and no other note's", async () => {
  const [open, hidden, anas] = [
    await write('Open', 'Draft'),
    await write('Hidden', 'Oops'),
    await write('Hers', 'Psst'),
  ];
  for (const noteId of [open, hidden]) await session.do({ type: 'RevealNote', noteId });
  await session.do({ type: 'RevealNote', noteId: anas, to: [ana.seatId] });
  await session.do({ type: 'HideNote', noteId: hidden });
  await rewrite(open, 'Open', 'Ask [[Hers]].', { picture });
  const { history, table } = session;
  const recording = await viewRecording(history, table, { number: 1, from: 1, upTo: table.seq });
  expect(Object.keys(recording.pictures)).toEqual([picture]);
  expect(recording.handouts).toEqual({ [open]: 'Ask Hers.' });
  expect(JSON.stringify(recording)).not.toMatch(/Draft|Oops|Psst/);
});
