import { beforeEach, describe, expect, test } from 'vitest';
import { ImportReader } from '../../shared/engine/history/transfer.ts';
import type { Viewer } from '../../shared/engine/model/table.ts';
import { viewTable } from '../../shared/engine/views/table.ts';
import { RULES } from '../../shared/game/index.ts';
import { sessionDay } from '../../shared/game/reports/session-names.ts';
import { viewSessions } from '../../shared/game/reports/session-list.ts';
import { pictureId } from '../support/game-table.ts';
import { KANA, REX } from './cast.ts';
import { GM, Session, SPECTATOR } from './session.ts';

let session: Session;
beforeEach(() => {
  session = new Session();
});

const sessions = () => viewSessions(session.history, session.table);
const textOf = async (seq: number, viewer: Viewer = SPECTATOR) => (await session.entry(seq, viewer)).text;

describe('sessions', () => {
  test('a table starts in session 1, and each session ends where the next begins', async () => {
    await session.do({ type: 'NameSession', title: 'Landfall' });
    const second = await session.do({ type: 'StartSession', title: 'The Drowned Bell', date: '2026-01-08' });
    await session.create(KANA);
    expect(await sessions()).toEqual([
      { number: 1, title: 'Landfall', at: session.log[0]?.at, from: 1, upTo: second - 1 },
      { number: 2, title: 'The Drowned Bell', date: '2026-01-08', from: second, upTo: second + 1 },
    ]);
    expect(await textOf(second)).toBe('Session 2 begins: The Drowned Bell.');
  });

  test('one that two windows start at once starts once', async () => {
    const start = { type: 'StartSession', after: session.table.seq } as const;
    await session.do(start);
    expect(await session.refusal(start)).toEqual({
      code: 'stale',
      message: 'Session 2 has been started already.',
    });
  });

  test('undoing a start joins its session to the one before, and renumbers the rest', async () => {
    const mistake = await session.do({ type: 'StartSession' });
    const real = await session.do({ type: 'StartSession', title: 'Real' });
    await session.do({ type: 'NameSession', date: '2026-02-01' });
    await session.do({ type: 'Undo', seq: mistake });
    expect(await sessions()).toMatchObject([
      { upTo: real - 1 },
      { number: 2, title: 'Real', date: '2026-02-01' },
    ]);
    expect(await textOf(real)).toBe('Session 2 begins: Real.');
  });

  test.each([2, undefined])(
    'a title goes and comes back with its own session, named as %s',
    async (number) => {
      const titles = async () => (await sessions()).map(({ title }) => title);
      const mistake = await session.do({ type: 'StartSession' });
      if (number) await session.do({ type: 'StartSession' });
      await session.do({ type: 'NameSession', session: number, title: 'Mistake' });
      await session.do({ type: 'StartSession' });
      await session.do({ type: 'NameSession', session: (await sessions()).length, title: 'Last' });
      const before = await titles();
      await session.do({ type: 'Undo', seq: mistake });
      expect(await titles()).toEqual(before.filter((title) => title !== 'Mistake'));
      await session.do({ type: 'Redo', seq: mistake });
      expect(await titles()).toEqual(before);
    },
  );

  test('G9: an import in which one names another entry as its first is refused', async () => {
    const seq = await session.do({ type: 'StartSession' });
    const reader = new ImportReader(RULES);
    const read = (line: string) => reader.read(line.replace(`"from":${seq}`, `"from":${2 ** 50}`));
    expect(() => session.exportLines().forEach(read)).toThrow(/Line 3 .*does not fit/);
  });

  test('a day that the GM gave reads the same in every zone, and a time does not', () => {
    const at = Date.UTC(2026, 0, 9, 2);
    expect(sessionDay({ date: '2026-01-08' }, 'en-GB', 'Pacific/Honolulu')).toBe('8 January 2026');
    expect(sessionDay({ date: '0026-01-08' }, 'en-GB')).toBe('8 January 26');
    expect(['Asia/Tokyo', 'America/Chicago'].map((zone) => sessionDay({ at }, 'en-GB', zone))).toEqual([
      '9 January 2026',
      '8 January 2026',
    ]);
  });
});

test("a scene's name and picture end with it, and come back if that is undone", async () => {
  const view = () => viewTable(RULES, session.table, SPECTATOR);
  await session.do({ type: 'SetScene', name: 'The harbour', picture: pictureId(1) });
  const ended = await session.do({ type: 'EndScene', next: 'The temple' });
  expect(view()).toMatchObject({ scene: 2, sceneName: 'The temple', scenePicture: null });
  await session.do({ type: 'Undo', seq: ended });
  expect(view()).toMatchObject({ scene: 1, sceneName: 'The harbour', scenePicture: pictureId(1) });
});

describe('speech', () => {
  test('a player speaks as their own hero, and as no one else', async () => {
    const [ana, bo] = [await session.seat('Ana'), await session.seat('Bo')];
    const characterId = await session.create(KANA, ana);
    const said = await session.entry(
      await session.do({ type: 'Say', text: 'Hold!', characterId }, { sender: ana }),
      bo,
    );
    expect(said).toMatchObject({
      text: 'Kana: Hold!',
      speech: { from: 'Kana', voicedBy: 'Ana', characterId },
      characterIds: [characterId],
    });
    for (const voice of [{ characterId }, { as: 'The innkeeper' }])
      expect(
        await session.refusal({ type: 'Say', text: 'I yield.', ...voice }, { sender: bo }),
      ).toMatchObject({ code: 'forbidden' });
  });

  test("a player cannot pass for the GM by their hero's name", async () => {
    const ana = await session.seat('Ana');
    const characterId = await session.create({ ...KANA, name: 'The GM' }, ana);
    const said = await session.do({ type: 'Say', text: 'You find gold.', characterId }, { sender: ana });
    expect(await textOf(said)).toBe('The GM (player): You find gold.');
  });

  test('G7: the GM narrates, or speaks as anyone, and a hidden NPC is heard but not named', async () => {
    const characterId = await session.create(REX);
    const roar = await session.do({ type: 'Say', text: 'Grrr.', characterId });
    await session.do({ type: 'RevealCharacter', characterId });
    expect(JSON.stringify(await session.entry(roar, SPECTATOR))).not.toMatch(
      new RegExp(`T-Rex|"${characterId}"`),
    );
    expect([await textOf(roar), await textOf(roar, GM)]).toEqual(['Someone: Grrr.', 'T-Rex: Grrr.']);
    expect(await textOf(await session.do({ type: 'Say', text: 'No rooms.', as: 'The innkeeper' }))).toBe(
      'The innkeeper: No rooms.',
    );
    expect(await textOf(await session.do({ type: 'Narrate', text: 'Night falls.' }))).toBe('Night falls.');
  });

  test("words follow their speaker's mended name, outlive the speaker, and stay withdrawn", async () => {
    const characterId = await session.create(KANA);
    const [kept, slip] = [
      await session.do({ type: 'Say', text: 'Hold!', characterId }),
      await session.do({ type: 'Say', text: 'A slip', characterId }),
    ];
    await session.do({ type: 'Undo', seq: slip });
    await session.do({
      type: 'Amend',
      seq: 2,
      command: { type: 'CreateCharacter', sheet: { ...KANA, name: 'Hana' } },
    });
    await session.do({ type: 'Undo', seq: 2 });
    expect(await textOf(kept)).toBe('Hana: Hold!');
    await session.do({ type: 'Redo', seq: 2 });
    expect(JSON.stringify(await session.feed(SPECTATOR))).not.toContain('A slip');
  });
});

describe('bookkeeping', () => {
  test("initiative is one sentence, without an NPC's number, and a turn's end is routine until something comes of it", async () => {
    const [kana, brak, rex] = [
      await session.create(KANA),
      await session.create({ name: 'Brak', levels: { warrior: 1 } }),
      await session.create(REX),
    ];
    await session.do({ type: 'RevealCharacter', characterId: rex });
    const dice = { [`initiative:${kana}`]: 5, [`initiative:${brak}`]: 18, [`initiative:${rex}`]: 2 };
    expect(await textOf(await session.do({ type: 'StartCombat' }, { dice }))).toBe(
      "A fight begins. Initiative: Brak (18), Kana (5). T-Rex joins the fight. Round 1. It is Brak's turn.",
    );
    const endTurn = async (characterId: string) =>
      (await session.entry(await session.do({ type: 'EndTurn', characterId }), SPECTATOR)).routine;
    expect([await endTurn(brak), await endTurn(kana)]).toEqual([true, true]);
    await session.do({ type: 'AdjustCharacter', characterId: brak, damage: { dying: 1 } });
    expect(await endTurn(rex)).toBeUndefined();
  });

  test("a scene's end tells who recovered, and leaves the checks to the dice", async () => {
    const heroes = [await session.create(KANA), await session.create({ ...KANA, name: 'Hana' })];
    for (const characterId of heroes) {
      await session.do({ type: 'AdjustCharacter', characterId, damage: { bruised: 1 } });
      await session.do({ type: 'SpendConviction', characterId, note: 'Luck' });
    }
    const dice = Object.fromEntries(heroes.map((id) => [`check:${id}`, 20]));
    expect(await session.entry(await session.do({ type: 'EndScene' }, { dice }))).toMatchObject({
      text: 'The scene ends. Kana and Hana shake off all damage. Kana and Hana gain 1 Conviction.',
      rolls: { length: 2 },
    });
  });
});
