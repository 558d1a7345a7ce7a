import { beforeEach, expect, test } from 'vitest';
import { ImportReader } from '../../shared/engine/history/transfer.ts';
import { findNotes, readNote } from '../../shared/engine/history/read-notes.ts';
import { isRefusal } from '../../shared/engine/messages/refusal.ts';
import type { Viewer } from '../../shared/engine/model/table.ts';
import { viewTable } from '../../shared/engine/views/table.ts';
import { RULES } from '../../shared/game/index.ts';
import { LIMITS } from '../../shared/limits.ts';
import { GM, Session, SPECTATOR } from './session.ts';

let session: Session;
beforeEach(() => {
  session = new Session();
});

const read = (viewer: Viewer, noteId: string, at?: number) =>
  readNote(session.history, session.table, viewer, noteId, at);

test('of two who write from the same text, the second is told, and every version can be read', async () => {
  const [ana, bo] = [await session.seat('Ana'), await session.seat('Bo')];
  const write = { type: 'WriteNote', noteId: 'party', title: 'Party page', basedOn: 0 } as const;
  const first = await session.do({ ...write, text: 'A bell' }, { sender: ana });
  expect(await session.refusal({ ...write, text: 'A key' }, { sender: bo })).toMatchObject({ code: 'stale' });
  await session.do({ ...write, basedOn: first, text: 'A bell\nA key' }, { sender: bo });

  expect(await read(SPECTATOR, 'party')).toMatchObject({ text: 'A bell\nA key', by: 'Bo', previous: first });
  expect(await read(ana, 'party', first)).toMatchObject({ text: 'A bell', by: 'Ana' });
});

test("G7: a GM's note is the same to a player as none, until it is handed out, and its drafts always are", async () => {
  const ana = await session.seat('Ana');
  const draft = await session.do({ type: 'WriteNote', title: 'Zzyzx', text: 'The admiral did it' });
  const noteId = `n${draft}`;
  const probe = (id: string) =>
    session.refusal(
      { type: 'WriteNote', noteId: id, basedOn: draft, title: 'Mine', text: '' },
      { sender: ana },
    );
  expect(await probe(noteId)).toEqual(await probe('n999'));
  expect(await read(ana, noteId)).toBeUndefined();

  await session.do({ type: 'WriteNote', noteId, basedOn: draft, title: 'A letter', text: 'Meet me at dusk' });
  const shown = await session.do({ type: 'RevealNote', noteId });
  expect(await read(ana, noteId)).toMatchObject({
    kind: 'handout',
    text: 'Meet me at dusk',
    previous: undefined,
  });
  expect(await read(ana, noteId, draft)).toBeUndefined();
  expect(await probe(noteId)).toMatchObject({ code: 'forbidden' });
  expect((await session.feed(ana)).map(({ text }) => text).slice(2)).toEqual([
    'The GM hands out “A letter”.',
  ]);

  await session.do({ type: 'HideNote', noteId });
  expect(await read(ana, noteId, shown)).toBeUndefined();
  expect(Object.keys(viewTable(RULES, session.table, ana).notes)).toEqual(['party']);
  expect(await findNotes(session.history, session.table, ana, 'dusk')).toEqual([]);
  expect(await findNotes(session.history, session.table, GM, 'DÜSK')).toMatchObject([{ id: noteId }]);
});

test('a note that has been rewritten is not removed unread, and the GM can still read one that is', async () => {
  const first = await session.do({ type: 'WriteNote', title: 'Loot', text: 'A ring', party: true });
  const noteId = `n${first}`;
  const second = await session.do({
    type: 'WriteNote',
    noteId,
    basedOn: first,
    title: 'Loot',
    text: 'Two rings',
  });
  expect(await session.refusal({ type: 'RemoveNote', noteId, basedOn: first })).toMatchObject({
    code: 'stale',
  });
  await session.do({ type: 'RemoveNote', noteId, basedOn: second });
  expect([await read(GM, noteId), await read(SPECTATOR, noteId, second)]).toEqual([undefined, undefined]);
  expect(await read(GM, noteId, second)).toMatchObject({ text: 'Two rings' });
});

test("G7 G9: the GM's notes and the party's pages run out apart, and so do each player's", async () => {
  const ana = await session.seat('Ana');
  const write = { type: 'WriteNote', title: 'More', text: '' } as const;
  for (let count = 0; count < LIMITS.gmNotesPerTable; count++) await session.do(write);
  expect((await session.refusal(write)).message).toMatch(/at most 200 notes/);
  for (let count = 0; count < LIMITS.partyPagesPerSeat; count++) await session.do(write, { sender: ana });
  expect((await session.refusal(write, { sender: ana })).message).toMatch(/One player .* 50 party pages/);
  const sender = await session.seat('Ben');
  for (let count = LIMITS.partyPagesPerSeat + 1; count < LIMITS.partyPagesPerTable; count++)
    await session.do(write, { sender });
  expect((await session.refusal(write, { sender })).message).toMatch(/at most 100 party pages/);
});

test('undoing the game leaves the notes as they are', async () => {
  const scene = await session.do({ type: 'EndScene' });
  const written = await session.do({ type: 'WriteNote', title: 'Plans', text: 'Sharks' });
  await session.do({ type: 'Undo', seq: scene });
  expect(await read(GM, `n${written}`)).toMatchObject({ text: 'Sharks' });
  expect(await session.refusal({ type: 'Undo', seq: written })).toMatchObject({ code: 'rule' });
});

function importing(lines: string[]) {
  const reader = new ImportReader(RULES);
  for (const line of lines) reader.read(line);
  return reader.finish();
}

test('a table that took all the long notes it would can still be imported, whatever is in them', async () => {
  const write = {
    type: 'WriteNote',
    noteId: 'party',
    title: 'Noise',
    text: '\u0001'.repeat(10_000),
  } as const;
  while (!isRefusal(await session.attempt({ ...write, basedOn: session.table.notes.party?.rev })));
  expect(importing(session.exportLines()).notes).toEqual(session.table.notes);
});

test('G9: an import holds no more notes than a table can', async () => {
  const most = LIMITS.gmNotesPerTable + LIMITS.partyPagesPerTable + LIMITS.privateNotesPerTable;
  // No one entry can hold so many.
  const seqs: number[] = [];
  while (seqs.length < 4) seqs.push(await session.do({ type: 'WriteNote', title: 'More', text: '' }));
  const crowded = session.exportLines();
  for (const seq of seqs) {
    const tableEvents = Array.from({ length: most / seqs.length }, (_, index) => ({
      ...session.log[seq - 1]?.tableEvents[0],
      noteId: `n${seq * most + index}`,
    }));
    crowded[seq] = JSON.stringify({ ...session.log[seq - 1], tableEvents });
  }
  expect(() => importing(crowded)).toThrow(/Line 6 .* too many notes/);
});

test.each(['orla captain', '"captain orla"', '**captain** orla', 'debts boat', 'example.com'])(
  'a note is found by %s',
  async (words) => {
    const text = 'We owe **Captain** Orla a [boat](https://example.com).';
    await session.do({ type: 'WriteNote', title: 'Debts', text });
    expect(await findNotes(session.history, session.table, GM, words)).toHaveLength(1);
  },
);
