import { beforeEach, expect, test } from 'vitest';
import type { Viewer } from '../../shared/engine/model/table.ts';
import { preview } from '../../shared/engine/history/preview.ts';
import { viewTable } from '../../shared/engine/views/table.ts';
import { RULES } from '../../shared/game/index.ts';
import type { Command } from '../../shared/game/protocol.ts';
import { asStored, GM, Session } from './session.ts';

let session: Session;
let mika: Viewer;
let kana: string;
let raptor: string;
let thug: string;
let dominate: number;

const knows = (...powers: string[]) => powers.map((power) => ({ power }));
const castOn = (power: string, characterId: string) =>
  ({ type: 'CastPower', characterId: kana, power, targets: [{ characterId }] }) satisfies Command;
const bite = () =>
  ({ type: 'Attack', characterId: raptor, targetId: thug, lethal: true, weapon: 'bite' }) satisfies Command;
const seenBy = (viewer: Viewer) => viewTable(RULES, session.table, viewer);
const previewed = async (command: Command) =>
  asStored(await preview(session.history, session.table, mika, { command }));

beforeEach(async () => {
  session = new Session();
  mika = await session.seat('Mika');
  await session.do({ type: 'ChangeSettings', handDice: true });
  kana = await session.create(
    { name: 'Kana', levels: { adept: 10 }, powers: knows('beast-link', 'dominate', 'summon-spirit') },
    mika,
  );
  raptor = await session.create({
    name: 'Raptor',
    kind: 'npc',
    levels: { creature: 4 },
    mind: 'animal',
    powerRanks: 7,
    powers: knows('psychic-blast', 'imbue-life'),
    weapons: [{ name: 'Bite', natural: true, attackTotal: 77, damageTotal: 66 }],
  });
  thug = await session.create({
    name: 'Thug',
    kind: 'npc',
    levels: { warrior: 1 },
    powerRanks: 5,
    powers: knows('summon-spirit'),
  });
  await session.do({ type: 'RevealCharacter', characterIds: [raptor, thug] });
  await session.do(castOn('beast-link', raptor), { dice: { resilience: 20, check: 20 } });
  dominate = await session.do(castOn('dominate', raptor), {
    dice: { resilience: 20, [`save:${raptor}`]: 1 },
  });
});

test("W3: the caster's player acts for the dominated, and sees the names of its attacks, and no number but how it moves", async () => {
  expect(asStored(seenBy(mika).characters[raptor]?.control)).toEqual({
    controllerId: kana,
    speed: 30,
    reach: 5,
    weapons: [{ id: 'bite', name: 'Bite', lethal: true }],
    traits: [],
    powers: [
      { id: 'psychic-blast', name: 'Psychic Blast' },
      { id: 'imbue-life', name: 'Imbue Life' },
    ],
    isCasting: false,
  });
  expect(await previewed(bite())).toEqual({
    rolls: [{ name: 'attack', roller: raptor, target: thug, label: 'attack' }],
  });
  expect(await previewed({ ...castOn('psychic-blast', thug), characterId: raptor })).toEqual({
    rolls: [
      { name: 'resilience', roller: raptor, label: 'Resilience roll' },
      { name: 'save', roller: thug, target: thug, label: 'Will save' },
    ],
  });
  const seq = await session.do(bite(), { sender: mika });
  expect(JSON.stringify({ ...(await session.entry(seq, mika)), at: 0, id: '' })).not.toMatch(/77|66|81/);
  const unready = await session.refusal(
    { ...castOn('imbue-life', thug), characterId: raptor },
    { sender: mika },
  );
  expect(unready.message).toBe('Raptor cannot do that. The GM can tell you why.');
});

test('W3: they may not edit it, spend its Conviction, give its dice, or try its numbers', async () => {
  const seq = await session.do(bite(), { sender: mika });
  const barred: Command[] = [
    { type: 'UpdateCharacter', characterId: raptor, sheet: { notes: 'Mine' } },
    { type: 'SpendConviction', characterId: raptor },
    { type: 'Reroll', seq, characterId: raptor, roll: 'attack' },
    { type: 'Stunt', seq, characterId: raptor, roll: 'attack', skill: 'jump', note: 'It leaps' },
    { ...castOn('psychic-blast', thug), characterId: raptor, ranksOnResilience: 6 },
    { type: 'RollCheck', characterId: raptor, check: 'notice', take: 10, difficulty: 12 },
    { ...bite(), characterId: thug, targetId: raptor },
  ];
  for (const command of barred)
    expect((await session.refusal(command, { sender: mika })).code, command.type).toBe('forbidden');
  expect((await session.refusal(bite(), { sender: mika, dice: { attack: 20 } })).code).toBe('forbidden');
  expect((await session.refusal(bite(), { sender: await session.seat('Ravi') })).code).toBe('forbidden');
});

test('W3: it keeps its own turn, which the player ends', async () => {
  await session.do(
    { type: 'StartCombat', characterIds: [kana, raptor] },
    { dice: { [`initiative:${kana}`]: 1, [`initiative:${raptor}`]: 20 } },
  );
  await session.do({ type: 'EndTurn', characterId: raptor }, { sender: mika });
  expect((await session.refusal({ ...bite(), targetId: kana }, { sender: mika })).message).toMatch(
    /It is Kana's turn/,
  );
});

test("W3: a hidden one stays the GM's, and the control ends with the power", async () => {
  await session.do({ type: 'HideCharacter', characterId: raptor });
  expect((await session.refusal(bite(), { sender: mika })).code).toBe('not-found');
  await session.do({ type: 'RevealCharacter', characterId: raptor });
  await session.do({ type: 'DropPower', characterId: kana, effectId: `e${dominate}` });
  expect((await session.refusal(bite(), { sender: mika })).code).toBe('forbidden');
  expect(seenBy(mika).characters[raptor]?.control).toBeUndefined();
});

test("W3: undoing the Dominate drops what the player sent for it, and keeps the GM's", async () => {
  const hers = await session.do(bite(), { sender: mika });
  await session.do(bite());
  expect((await session.consequences({ type: 'Undo', seq: dominate })).dropped).toEqual([hers]);
});

test("W4: a hero's spirit comes in sight and is hers to run, and a hidden caster's is hidden", async () => {
  const seq = await session.do(
    { type: 'CastPower', characterId: kana, power: 'summon-spirit' },
    { sender: mika, dice: { resilience: 20 } },
  );
  const [spirit = ''] = session.madeIn(seq);
  expect(seenBy(mika).characters[spirit]).toMatchObject({ name: "Kana's spirit", kind: 'npc' });
  expect(Object.values(seenBy(mika).seats)[0]?.characterIds).toEqual([kana]);
  await session.do({ type: 'Attack', characterId: spirit, targetId: raptor, lethal: true }, { sender: mika });

  await session.do({ type: 'HideCharacter', characterId: thug });
  const secret = await session.do(
    { type: 'CastPower', characterId: thug, power: 'summon-spirit' },
    { force: true, dice: { resilience: 20 } },
  );
  const [unseen = ''] = session.madeIn(secret);
  expect([GM, mika].map((viewer) => unseen in seenBy(viewer).characters)).toEqual([true, false]);
  expect((await session.feed(mika)).map((entry) => entry.seq)).not.toContain(secret);
});

test('W3: a use that takes so many ranks cannot be tried, and a shared turn is the GM’s to end', async () => {
  const animate = {
    type: 'CastPower',
    characterId: raptor,
    power: 'animate-object',
    choice: 'large',
  } as const;
  expect((await session.refusal(animate, { sender: mika })).code).toBe('forbidden');

  for (const characterId of [raptor, thug])
    await session.do({ type: 'UpdateCharacter', characterId, sheet: { minion: true, group: 'pack' } });
  await session.do({ type: 'UpdateCharacter', characterId: kana, sheet: { defense: 50 } });
  await session.do(
    { type: 'StartCombat' },
    { dice: { [`initiative:${kana}`]: 1, [`initiative:${raptor}`]: 20 } },
  );
  await session.do(
    { type: 'GroupAttack', characterIds: [raptor], targets: [{ characterId: kana }], lethal: false },
    { sender: mika },
  );
  expect((await session.refusal({ type: 'EndTurn', characterId: raptor }, { sender: mika })).message).toMatch(
    /the GM ends it/,
  );
});

test('G7: a group with hidden members is not told as if those in sight had struck every blow', async () => {
  await session.do({ type: 'HideCharacter', characterId: thug });
  const seq = await session.do({
    type: 'GroupAttack',
    characterIds: [raptor, thug],
    targets: [{ characterId: kana }],
    lethal: false,
  });
  expect((await session.entry(seq, mika)).text).toMatch(/^Raptor, with others unseen, attacks Kana\./);
});
