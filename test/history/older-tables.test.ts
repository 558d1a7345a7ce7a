// A table of format 2 is corrected as a new one is, though its entries say less.
import { beforeEach, expect, test } from 'vitest';
import type { HandDice } from '../../shared/engine/dice/entry-dice.ts';
import { readEntry } from '../../shared/engine/log/formats.ts';
import { viewTable } from '../../shared/engine/views/table.ts';
import { RULES } from '../../shared/game/index.ts';
import type { GameCommand } from '../../shared/game/topics/index.ts';
import { GM, Session, SPECTATOR } from './session.ts';

let session: Session;
beforeEach(() => void (session = new Session(1)));

const SINCE_FORMAT_2 = new Set(['occasion', 'stem', 'batch', 'turn']);

async function storeInFormat2(): Promise<void> {
  const stored = session.log.map((entry) =>
    JSON.stringify({ ...entry, format: 2, rules: 2 }, (key, value: unknown) =>
      SINCE_FORMAT_2.has(key) ? undefined : value,
    ),
  );
  session.log.splice(0, Infinity, ...(stored.map((json) => readEntry(RULES, json)) as typeof session.log));
  session = await session.under(RULES);
}

const amend = (seq: number, dice?: HandDice, fields?: object) => session.amend(seq, fields, dice);
const dieIn = async (seq: number, name: string) =>
  (await session.entry(seq)).rolls.find((roll) => roll.name === name);

async function crashInAChase() {
  const [ama, foe] = [
    await session.create({ name: 'Ama', levels: { warrior: 4 } }),
    await session.create({ name: 'Foe', levels: { warrior: 4 } }),
  ];
  await session.do(
    {
      type: 'StartChase',
      characterIds: [ama],
      targets: [{ characterId: foe }],
      range: 'long',
      terrain: 'close',
    } as never,
    { dice: { [`initiative:${ama}`]: 20, [`initiative:${foe}`]: 1, [`obstacle:${ama}`]: 20 } },
  );
  const met = await session.do({ type: 'EndTurn', characterId: ama }, { dice: { [`obstacle:${foe}`]: 1 } });
  const crash = await session.do({ type: 'EndTurn', characterId: foe });
  await storeInFormat2();
  return { foe, met, crash };
}

test('a die that the clock threw can be amended, and re-rolled', async () => {
  const { foe, crash } = await crashInAChase();
  await amend(crash, { toughness: 2 });
  expect(await dieIn(crash, 'toughness')).toMatchObject({ die: 2, byHand: true });
  await session.do({ type: 'Reroll', seq: crash, characterId: foe, roll: 'toughness' });
  expect((await dieIn(crash, 'toughness'))?.text).toContain('re-rolled');
});

test('a die that the clock threw goes with its round', async () => {
  const { met, crash } = await crashInAChase();
  const toughness = await dieIn(crash, 'toughness');
  await session.do({ type: 'Undo', seq: met });
  expect((await session.entry(crash)).text).toContain('Before that: Foe meets an obstacle');
  expect(await dieIn(crash, 'toughness')).toEqual(toughness);
});

test('NPCs keep the numbers that they were made with', async () => {
  const sheet = { name: 'Ninja', kind: 'npc', minion: true, levels: { warrior: 1 } } as const;
  const made = await session.do({ type: 'CreateCharacter', sheet, count: 3 });
  const [, , third = ''] = session.madeIn(made);
  await storeInFormat2();
  await session.do({ type: 'RevealCharacter', characterId: third });
  await amend(made, undefined, { sheet: { ...sheet, abilities: { str: 2 } } });
  expect(Object.values(viewTable(RULES, session.table, GM).characters).map(({ name }) => name)).toEqual([
    'Ninja 1',
    'Ninja 2',
    'Ninja 3',
  ]);
  expect(session.character(third).sheet.name).toBe('Ninja 3');
});

test("a power that is always on counts from its bearer's next roll, and shows in no one else's", async () => {
  const gives = { condition: 'power', modifiers: [{ amount: 2, on: ['will'] }] };
  const power = { type: 'DefinePower', name: 'Calm', text: 'Still.', time: 'always-on', gives };
  await session.do(power as GameCommand);
  const ama = await session.create({ name: 'Ama', levels: { adept: 1 }, powers: [{ power: 'calm' }] });
  const spy = await session.create({ name: 'Spy', kind: 'npc', levels: { expert: 1 } });
  for (const entry of session.log)
    entry.events = entry.events.filter(({ type }) => type !== 'ConditionBegan');
  await storeInFormat2();
  const will = (characterId: string) =>
    session.do({ type: 'RollCheck', characterId, check: 'will' }, { dice: { check: 10, save: 10 } });
  await will(spy);
  expect((await session.feed(SPECTATOR)).map(({ type }) => type)).not.toContain('RollCheck');
  expect((await session.entry(await will(ama))).rolls[0]?.text).toContain('Calm 2');
});

test('someone who fell in their own turn has still had it', async () => {
  const ids: string[] = [];
  for (const name of ['Ama', 'Bram', 'Cato'])
    ids.push(await session.create({ name, levels: { warrior: 4 } }));
  const [ama = '', bram = '', cato = ''] = ids;
  const dice = Object.fromEntries(ids.map((id, at) => [`initiative:${id}`, 18 - 3 * at]));
  const start = await session.do({ type: 'StartCombat' }, { dice });
  const seq = await session.do({ type: 'EndTurn', characterId: ama });
  await session.do({ type: 'AdjustCharacter', characterId: bram, damage: { dying: 1 } });
  await storeInFormat2();
  await session.do({ type: 'EndTurn', characterId: cato });
  await amend(start, { ...dice, [`initiative:${ama}`]: 1 });
  expect((await session.entry(seq)).text).toContain("It is Bram's turn.");
});
