// An amendment mends a mistake everywhere that it was shown, and the hidden are not found out by number or by outcome.
import { beforeEach, describe, expect, test } from 'vitest';
import { readNote } from '../../shared/engine/history/read-notes.ts';
import { searchLog } from '../../shared/engine/projections/search.ts';
import { isRefusal } from '../../shared/engine/messages/refusal.ts';
import type { Viewer } from '../../shared/engine/model/table.ts';
import { viewPage } from '../../shared/engine/history/feed-page.ts';
import { viewReplay, viewTable } from '../../shared/engine/views/table.ts';
import { feedNews } from '../../shared/engine/views/update.ts';
import type { Sheet } from '../../shared/game/model/sheet.ts';
import { RULES } from '../../shared/game/index.ts';
import { viewRecap } from '../../shared/game/reports/recap.ts';
import { encounterState } from '../../shared/game/topics/encounters/state.ts';
import { cast, FRESH, KANA, REX } from './cast.ts';
import { GM, Session, SPECTATOR } from './session.ts';

const NINJA: Sheet = { name: 'Ninja', kind: 'npc', minion: true, levels: { warrior: 1 } };

let session: Session;
let ana: Viewer;
let kana: string;
beforeEach(async () => {
  session = new Session();
  ana = await session.seat('Ana');
  kana = await session.create(
    { ...KANA, powers: [...(KANA.powers ?? []), { power: 'summon-spirit' }, { power: 'mind-link' }] },
    ana,
  );
});

const reveal = (...characterIds: string[]) => session.do({ type: 'RevealCharacter', characterIds });
const make = async (count: number) =>
  session.madeIn(await session.do({ type: 'CreateCharacter', sheet: NINJA, count }));
const namesSeenBy = (viewer: Viewer) =>
  Object.values(viewTable(RULES, session.table, viewer).characters).map(({ name }) => name);

/** The story, a search of it, its recap, and a replay of every moment. */
async function allReadBy(viewer: Viewer): Promise<string> {
  const { history, table } = session;
  const read: unknown[] = [
    (await searchLog(history, table, viewer, { q: '', limit: 500 })).entries,
    await viewRecap(history, table, { number: 1, from: 1, upTo: table.seq }, viewer),
  ];
  for (let at = 1; at <= table.seq; at++)
    read.push(
      viewReplay(RULES, await history.tableAt(at), table, viewer),
      await viewPage(history, table, viewer, { at }),
    );
  return JSON.stringify(read);
}

describe('an amended name', () => {
  test('changes in speech, struck entries, notices, searches, recaps and replays', async () => {
    const characterId = await session.create({ ...REX, name: 'Gaurd' });
    const made = session.table.seq;
    await reveal(characterId);
    await session.do({ type: 'Say', characterId, text: 'Halt!' });
    await session.do({
      type: 'Undo',
      seq: await session.do({ type: 'RollCheck', characterId, check: 'will' }),
    });
    await session.do({ type: 'AdjustCharacter', characterId, dead: true });
    expect(await allReadBy(ana)).toContain('Gaurd');

    const command = { type: 'CreateCharacter', sheet: { ...REX, name: 'Guard' } } as const;
    expect((await session.consequences({ type: 'Amend', seq: made, command })).summary).toEqual([
      'Gaurd will read Guard throughout the story.',
    ]);
    const step = await session.attempt({ type: 'Amend', seq: made, command });
    expect(!isRefusal(step) && [GM, ana].map((viewer) => feedNews(RULES, step, viewer))).toEqual([
      'welcome',
      'welcome',
    ]);
    expect((await allReadBy(ana)) + JSON.stringify(await session.feed())).not.toContain('Gaurd');
    expect((await searchLog(session.history, session.table, ana, { q: 'halt' })).entries[0]?.text).toBe(
      'Guard: Halt!',
    );
  });

  test('reaches those who came from an encounter, and stops where they were given another', async () => {
    const members = [{ sheet: { ...NINJA, name: 'Priate' }, count: 2 }];
    const seq = await session.do({ type: 'PrepareEncounter', name: 'Raid', members });
    const came = await session.do({ type: 'BringOn', encounterId: `n${seq}` });
    const [characterId = ''] = session.madeIn(came);
    await session.do({ type: 'UpdateCharacter', characterId, sheet: { name: 'Mate' } });
    const said = await session.do({ type: 'Say', characterId, text: 'Ho!' });
    await session.amend(seq, { members: [{ sheet: { ...NINJA, name: 'Pirate' }, count: 2 }] });
    expect([(await session.entry(came, ana)).text, (await session.entry(said, ana)).text]).toEqual([
      'Pirate 1 and Pirate 2 enter the story.',
      'Mate: Ho!',
    ]);
  });

  test('G7: mends a disguise, but does not lift it', async () => {
    const characterId = await session.create({ ...REX, name: 'Zzyzx' });
    const seq = await session.do({ type: 'UpdateCharacter', characterId, sheet: { name: 'A strnager' } });
    await reveal(characterId);
    const said = await session.do({ type: 'Say', characterId, text: 'Alms!' });
    await session.do({ type: 'HideCharacter', characterId });
    await session.amend(seq, { sheet: { name: 'A stranger' } });
    await session.amend(seq, { sheet: { attack: 3 } });
    await session.amend(seq - 1, { sheet: { ...REX, name: 'Zzyzx II' } });
    expect((await session.entry(said, ana)).text).toBe('A stranger: Alms!');
    expect(JSON.stringify(await session.feed(ana))).not.toContain('Zzyzx');
  });
});

describe('G7: sight is that of the entry as it stands', () => {
  test('an arrival that is amended to be hidden is, until it is revealed, and one amended back is not', async () => {
    const prepared = await session.do({
      type: 'PrepareEncounter',
      name: 'Raid',
      members: [{ sheet: NINJA, count: 1 }],
    });
    const seq = await session.do({ type: 'BringOn', encounterId: `n${prepared}` });
    const [characterId = ''] = session.madeIn(seq);
    await session.do({
      type: 'Undo',
      seq: await session.do({ type: 'RollCheck', characterId, check: 'will' }),
    });
    const command = { type: 'BringOn', encounterId: `n${prepared}`, hidden: true } as const;
    expect((await session.consequences({ type: 'Amend', seq, command })).summary).toEqual([
      'Ninja will be hidden from the players.',
    ]);
    await session.amend(seq, { hidden: true });
    expect(await allReadBy(ana)).not.toContain('Ninja"');
    expect(JSON.stringify(await session.feed(ana))).not.toMatch(/Ninja(?! Island)/);
    await session.amend(seq, { hidden: false });
    expect([namesSeenBy(ana), (await session.entry(seq, ana)).text]).toEqual([
      ['Kana', 'Ninja'],
      'Ninja enters the story.',
    ]);
  });

  test('so is one whom an earlier amendment had taken out of it', async () => {
    const prepared = await session.do({
      type: 'PrepareEncounter',
      name: 'Ambush',
      members: [{ sheet: NINJA, count: 3 }],
    });
    const encounterId = encounterState.of(session.table.game)[0]?.id ?? '';
    const arrival = await session.do({ type: 'BringOn', encounterId });
    await session.amend(prepared, { members: [{ sheet: NINJA, count: 2 }] });
    await session.amend(arrival, { hidden: true });
    expect(await allReadBy(ana)).not.toMatch(/Ninja \d/);
  });

  test('a handout is called by its present title everywhere', async () => {
    const rev = await session.do({ type: 'WriteNote', title: 'From the traitor', text: 'Come.' });
    const noteId = `n${rev}`;
    await session.do({ type: 'RevealNote', noteId });
    await session.do({ type: 'WriteNote', noteId, basedOn: rev, title: 'A letter', text: 'Come.' });
    expect(await allReadBy(ana)).not.toContain('traitor');
    expect(await allReadBy(ana)).toContain('A letter');
  });

  test('a spirit that an amended cast summons is in sight', async () => {
    const seq = await session.do(cast(kana, 'light-shaping'), FRESH);
    await session.amend(seq, { power: 'summon-spirit' });
    expect(namesSeenBy(ana)).toEqual(['Kana', "Kana's spirit"]);
  });

  test('a check that is amended to be secret is in no replay, and no notice', async () => {
    const seq = await session.do({
      type: 'CallForCheck',
      characterId: kana,
      check: 'notice',
      difficulty: 10,
    });
    await session.do({ type: 'Reroll', seq, characterId: kana, roll: 'check' });
    expect(await allReadBy(SPECTATOR)).toContain('Notice');
    await session.amend(seq, { how: 'secret' });
    expect(await allReadBy(SPECTATOR)).not.toContain('Notice');
    await session.amend(seq, { how: 'now' });
    expect((await session.entry(seq, SPECTATOR)).text).toContain('Notice');
  });

  test('a hero who was made an NPC and revealed is still in sight after Undo and Redo', async () => {
    const seq = await session.do({ type: 'UpdateCharacter', characterId: kana, sheet: { kind: 'npc' } });
    await reveal(kana);
    const before = viewTable(RULES, session.table, ana);
    for (const type of ['Undo', 'Redo'] as const) await session.do({ type, seq });
    expect(viewTable(RULES, session.table, ana)).toEqual(before);
  });

  test('a player gets a handout only as it is now, and the GM as it was', async () => {
    const rev = await session.do({ type: 'WriteNote', title: 'Letter', text: 'Come. (A trap.)' });
    const noteId = `n${rev}`;
    const at = await session.do({ type: 'RevealNote', noteId });
    await session.do({ type: 'WriteNote', noteId, basedOn: rev, title: 'Letter', text: 'Come.' });
    const texts = [ana, GM].map(
      async (viewer) => (await readNote(session.history, session.table, viewer, noteId, at))?.text,
    );
    expect(await Promise.all(texts)).toEqual(['Come.', 'Come. (A trap.)']);
  });
});

describe('G7: the hidden are not found out', () => {
  test('NPCs are numbered as they are first seen, by one name for everyone, and their ids count nothing', async () => {
    const ids = await make(7);
    const seq = await reveal(ids[6] ?? '');
    expect((await session.entry(seq)).text).toBe('Ninja appears. (Ninja 7 is now Ninja.)');
    await reveal(ids[4] ?? '', ids[5] ?? '');
    expect(namesSeenBy(ana)).toEqual(['Kana', 'Ninja 2', 'Ninja 3', 'Ninja']);
    expect(namesSeenBy(GM).slice(1)).toEqual([
      'Ninja 1',
      'Ninja 5',
      'Ninja 6',
      'Ninja 4',
      'Ninja 2',
      'Ninja 3',
      'Ninja',
    ]);
    for (const id of [...ids, await session.create(REX)]) expect(id).toMatch(/^c\d+-[\da-z]{6}$/);
  });

  test('an arrival that is redone takes no name that is in use', async () => {
    await session.do({ type: 'PrepareEncounter', name: 'Ambush', members: [{ sheet: NINJA, count: 2 }] });
    const encounterId = encounterState.of(session.table.game)[0]?.id ?? '';
    const seq = await session.do({ type: 'BringOn', encounterId });
    await session.do({ type: 'Undo', seq });
    await reveal(...(await make(2)));
    await session.do({ type: 'Redo', seq });
    expect(namesSeenBy(ana)).toEqual(['Kana', 'Ninja 1', 'Ninja 2', 'Ninja 3', 'Ninja 4']);
  });

  test('a number that the GM typed is part of the name', async () => {
    await reveal(await session.create({ ...NINJA, name: 'Agent 47' }));
    expect(namesSeenBy(ana)).toEqual(['Kana', 'Agent 47']);
  });

  test('a blow carries on to the next who is in sight', async () => {
    const [first = '', hidden = '', last = ''] = await make(3);
    await reveal(first, last);
    const dice = {
      attack: 15,
      [`toughness:${first}`]: 1,
      [`toughness:${last}`]: 1,
      [`toughness:${hidden}`]: 1,
    };
    await session.do({ type: 'Attack', characterId: kana, targetId: first, lethal: false }, { dice });
    expect([first, hidden, last].map((id) => session.character(id).damage.unconscious)).toEqual([1, 0, 1]);
  });

  test('a pursuer does not pass the only quarry in sight', async () => {
    const [seen, leader] = [await session.create(REX), await session.create(REX)];
    await reveal(seen);
    const dice = {
      [`initiative:${kana}`]: 20,
      [`initiative:${seen}`]: 1,
      [`initiative:${leader}`]: 1,
      [`obstacle:${kana}`]: 20,
    };
    const targets = [{ characterId: seen }, { characterId: leader }];
    await session.do(
      { type: 'StartChase', characterIds: [kana], targets, range: 'short', terrain: 'open' },
      { dice },
    );
    await session.do({ type: 'PlaceInChase', characterId: seen, range: 'short', quarry: true });
    expect((await session.refusal({ type: 'Sprint', characterId: kana }, { sender: ana })).message).toBe(
      'Kana is at point-blank range already.',
    );
  });

  test("a player learns of an NPC's mind, or that it is no minion, only by trying", async () => {
    const rex = await session.create(REX);
    await reveal(rex);
    const [link, attack] = [
      cast(kana, 'mind-link', rex),
      { type: 'Attack', characterId: kana, targetId: rex, lethal: false, take: 10 } as const,
    ];
    for (const command of [link, attack]) expect((await session.refusal(command)).code).toBe('rule');
    await session.do({ type: 'ChangeSettings', handDice: true });
    const dice = { resilience: 20, check: 20, attack: 3 };
    expect((await session.entry(await session.do(link, { sender: ana, dice }), ana)).text).toMatch(
      /no effect on T-Rex/,
    );
    expect(
      (await session.entry(await session.do(attack, { sender: ana, dice }), ana)).rolls[0],
    ).toMatchObject({ die: 3 });
    expect(session.powersUp()).toEqual([]);
  });

  test('a secret power is refused as one that does not exist, until a hero has it', async () => {
    const tries = async () => {
      const powers = [{ power: 'soul-eater' }];
      return [
        await session.refusal(
          { type: 'CreateCharacter', sheet: { name: 'Spy', levels: {}, powers } },
          { sender: ana },
        ),
        await session.refusal(
          { type: 'UpdateCharacter', characterId: kana, sheet: { powers } },
          { sender: ana },
        ),
        await session.refusal(cast(kana, 'soul-eater'), { sender: ana }),
      ];
    };
    const unknown = await tries();
    await session.do({ type: 'DefinePower', name: 'Soul Eater', text: 'Eats souls.' });
    expect(await tries()).toEqual(unknown);
    await session.create({ name: 'Mei', levels: {}, powers: [{ power: 'soul-eater' }] });
    await session.create({ name: 'Spy', levels: {}, powers: [{ power: 'soul-eater' }] }, ana);
    expect(viewTable(RULES, session.table, ana).homemade).toHaveLength(1);
  });
});
