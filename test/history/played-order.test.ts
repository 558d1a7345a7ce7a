// What a correction in a fight leaves as it was played.
import { beforeEach, expect, test } from 'vitest';
import type { HandDice } from '../../shared/engine/dice/entry-dice.ts';
import { viewTable } from '../../shared/engine/views/table.ts';
import type { Sheet } from '../../shared/game/model/sheet.ts';
import { RULES } from '../../shared/game/index.ts';
import { GM, Session, SPECTATOR } from './session.ts';

let session: Session;
let [ama, bram, foe, thug] = ['', '', '', ''];
const fighter = (name: string, more?: Partial<Sheet>) =>
  session.create({ name, levels: { warrior: 4 }, ...more });

beforeEach(async () => {
  session = new Session();
  [ama, bram] = [await fighter('Ama', { skills: { climb: 7 } }), await fighter('Bram')];
  [foe, thug] = [await fighter('Foe', { kind: 'npc' }), await fighter('Thug', { kind: 'npc', minion: true })];
  await session.do({ type: 'RevealCharacter', characterIds: [foe, thug] });
});

const faces = (name: string, byId: Record<string, number>) =>
  Object.fromEntries(Object.entries(byId).map(([id, face]) => [`${name}:${id}`, face]));
const inOrder = (ids: string[]) =>
  faces('initiative', Object.fromEntries(ids.map((id, at) => [id, 18 - 3 * at])));
const fight = (...characterIds: string[]) =>
  session.do({ type: 'StartCombat', characterIds }, { dice: inOrder(characterIds) });
async function endTurns(...ids: string[]): Promise<void> {
  for (const characterId of ids) await session.do({ type: 'EndTurn', characterId });
}
const amend = (seq: number, dice?: HandDice, fields?: object) => session.amend(seq, fields, dice);
const attack = (characterId: string, targetId: string, dice: HandDice, more?: object) =>
  session.do({ type: 'Attack', characterId, targetId, lethal: false, ...more }, { dice });
const difficultyIn = async (seq: number) => (await session.entry(seq)).rolls[0]?.difficulty;
const turn = () => viewTable(RULES, session.table, GM).combat;

test.each([1, 20])(
  'total defense lasts until its own turn, with %i for the initiative of another',
  async (face) => {
    const start = await fight(thug, bram, foe, ama);
    await endTurns(thug, bram, foe);
    await session.do({ type: 'TotalDefense', characterId: ama });
    await endTurns(ama, thug);
    const blows = [await attack(bram, ama, { attack: 2 })];
    await endTurns(bram);
    blows.push(await attack(foe, ama, { attack: 2 }));
    await amend(start, faces('initiative', { [bram]: face }));
    expect(await Promise.all(blows.map(difficultyIn))).toEqual([18, 18]);
    expect(turn()).toMatchObject({ round: 2, current: foe });
  },
);

test('whoever now goes first was not flat-footed, and the turn stays with whoever has acted', async () => {
  const start = await fight(foe, thug);
  const blow = await attack(foe, thug, { attack: 2 });
  expect(await difficultyIn(blow)).toBe(13);
  await amend(start, faces('initiative', { [thug]: 20 }));
  expect([await difficultyIn(blow), turn()?.current]).toEqual([15, foe]);
  await session.do({ type: 'Undo', seq: blow });
  await amend(start, faces('initiative', { [thug]: 19 }));
  expect(turn()?.current).toBe(thug);
});

test('a delay stands, wherever the one that it waited for now is', async () => {
  const start = await fight(ama, bram, foe);
  await session.do({ type: 'Delay', characterId: ama, afterId: foe });
  await endTurns(bram, foe, ama);
  await amend(start, faces('initiative', { [foe]: 20 }));
  expect((await session.feed()).filter(({ dropped }) => dropped)).toEqual([]);
  expect(turn()).toMatchObject({ round: 2, order: [foe, ama, bram] });
});

async function bramIsDying(): Promise<number> {
  await fight(ama, foe, thug);
  await session.do({ type: 'AdjustCharacter', characterId: bram, damage: { dying: 1 } });
  return attack(ama, foe, { attack: 15, ...faces('toughness', { [foe]: 19, [thug]: 2 }) });
}

test('felling the last to act keeps the round, and the die that a dying hero threw', async () => {
  const blow = await bramIsDying();
  await endTurns(ama, foe);
  const last = await session.do(
    { type: 'EndTurn', characterId: thug },
    { dice: faces('check', { [bram]: 1 }) },
  );
  const command = { type: 'Attack', characterId: ama, targetId: thug, lethal: false } as const;
  const { summary, sentences } = await session.consequences({ type: 'Amend', seq: blow, command });
  expect(summary).toEqual(['Thug will be unconscious, not standing.']);
  expect(sentences.at(-1)).toMatch(`#${last} can no longer happen. Thug is unconscious`);
  await amend(blow, undefined, { targetId: thug });
  expect([session.character(bram).dead, turn()?.round, turn()?.current]).toEqual([true, 2, ama]);

  await amend(last, faces('check', { [bram]: 15 }));
  expect(session.character(bram).dead).toBe(false);
});

async function bramRerollsToLive() {
  await bramIsDying();
  await endTurns(ama, foe);
  const last = await session.do(
    { type: 'EndTurn', characterId: thug },
    { dice: faces('check', { [bram]: 3 }) },
  );
  const claim = { type: 'Reroll', seq: last, characterId: bram, roll: 'check' } as const;
  const reroll = await session.do(claim, { dice: { reroll: 14 } });
  return { last, reroll };
}

test('a physical die and its re-roll go with their round, into whichever entry starts it', async () => {
  const { last, reroll } = await bramRerollsToLive();
  const next = await attack(ama, foe, { attack: 2 });
  const conviction = session.character(bram).conviction;

  await session.do({ type: 'Undo', seq: last });
  const { text, rolls } = await session.entry(next);
  expect(text).toMatch(/^Ama makes a non-lethal attack on Foe\./);
  expect(text).toContain('Before that: Round 2.');
  expect(rolls.at(-1)).toMatchObject({ characterId: bram, die: 14, rerolled: true });
  expect([session.character(bram).conviction, (await session.entry(reroll)).undone]).toEqual([
    conviction,
    false,
  ]);

  await session.do({ type: 'Redo', seq: last });
  await session.do({ type: 'Undo', seq: reroll });
  expect((await session.entry(last)).rolls).toMatchObject([{ die: 3, byHand: true }]);
  expect(session.character(bram).dead).toBe(true);
});

test('a re-roll that went with its undone entry is not put on the die of a round that is played afresh', async () => {
  const scene = await session.do({ type: 'SetScene', name: 'The quay' });
  const { last } = await bramRerollsToLive();
  await session.do({ type: 'Undo', seq: last });
  await session.do({ type: 'EndTurn', characterId: thug }, { dice: faces('check', { [bram]: 12 }) });
  await amend(scene, undefined, { name: 'The pier' });
  expect(session.log.at(-1)?.revisions?.map(({ seq }) => seq)).toEqual([scene]);
});

test('one of a group who gets up after its turn has none to come, wherever another now acts', async () => {
  const sheet: Sheet = { name: 'Pirate', kind: 'npc', minion: true, levels: { warrior: 1 } };
  const [one = '', other = ''] = session.madeIn(
    await session.do({ type: 'CreateCharacter', sheet, count: 2 }),
  );
  const dice = faces('initiative', { [foe]: 18, [one]: 12, [bram]: 8, [ama]: 2 });
  const start = await session.do(
    { type: 'StartCombat', characterIds: [foe, one, other, bram, ama] },
    { dice },
  );
  await session.do({ type: 'AdjustCharacter', characterId: other, damage: { unconscious: 1 } });
  await endTurns(foe, one);
  await session.do({ type: 'AdjustCharacter', characterId: other, damage: {} });
  await endTurns(bram);
  await session.do({ type: 'ApplyCondition', characterId: other, condition: 'shaken', until: 'their-turn' });
  await endTurns(ama);
  await amend(start, faces('initiative', { [bram]: 15 }));
  expect(session.character(other).conditions.map(({ key }) => key)).toContain('shaken');
});

test('a new order in a chase leaves every obstacle where it was', async () => {
  const command = {
    characterIds: [ama, bram],
    targets: [{ characterId: foe }],
    range: 'long',
    terrain: 'tight',
  } as const;
  const start = await session.do({ type: 'StartChase', ...command } as never, {
    dice: inOrder([ama, bram, foe]),
  });
  for (let turns = 0; turns < 9; turns++) {
    const { combat, turn: view } = viewTable(RULES, session.table, GM);
    const characterId = combat?.current ?? '';
    if (view?.chase?.runners.some((each) => each.characterId === characterId && each.isBlocked))
      await session.do({ type: 'AvoidObstacle', characterId }, { dice: { check: 20 } });
    await endTurns(characterId);
  }
  const played = async () =>
    (await session.feed()).filter(({ seq, kind }) => seq > start && kind === 'game').slice(0, -1);
  const before = await played();
  expect(before.map(({ type }) => type)).toContain('AvoidObstacle');
  await amend(start, faces('initiative', { [foe]: 20 }));
  expect((await played()).map(({ text, rolls, change }) => ({ text, rolls, change }))).toEqual(
    before.map(({ text, rolls }) => ({ text, rolls })),
  );
});

test('someone who is revived has a turn to come, and the story is not filled with it', async () => {
  const fall = await session.do({ type: 'AdjustCharacter', characterId: thug, damage: { unconscious: 1 } });
  await fight(ama, thug, foe);
  for (let round = 1; round <= 2; round++) await endTurns(ama, foe);
  await endTurns(ama);
  await attack(foe, ama, { attack: 2 });
  expect(await session.consequences({ type: 'Undo', seq: fall })).toMatchObject({
    summary: ['Thug will be standing, not unconscious.'],
    revised: [],
  });
  await session.do({ type: 'Undo', seq: fall });
  await endTurns(foe);
  expect(turn()).toMatchObject({ round: 3, current: thug });
});

test('a preview leads with who dies and where the turn is, and calls nothing revised that reads the same', async () => {
  const start = await fight(ama, bram);
  const shaken = await session.do({ type: 'ApplyCondition', characterId: ama, condition: 'shaken' });
  const save = await session.do({ type: 'RollCheck', characterId: ama, check: 'will', difficulty: 0 });
  const seq = await session.do({ type: 'AdjustCharacter', characterId: ama, damage: { hurt: 1 } });
  const { sentences } = await session.consequences({ type: 'Undo', seq: shaken });
  expect(sentences[1]).toMatch(`#${save} will come out the same: “`);
  const command = { type: 'AdjustCharacter', characterId: ama, dead: true } as const;
  expect((await session.consequences({ type: 'Amend', seq, command })).summary).toEqual([
    'Ama will be dead, not standing.',
    'It will be round 1, with Bram to act.',
  ]);
  expect((await session.consequences({ type: 'Undo', seq: start })).summary).toEqual([
    'There will be no fight going on.',
  ]);
});

test('a condition that was ended stays ended, when another bearer is taken off it or it becomes another', async () => {
  const seq = await session.do({ type: 'ApplyCondition', characterIds: [ama, bram], condition: 'shaken' });
  await session.do({
    type: 'EndCondition',
    characterId: bram,
    condition: session.character(bram).conditions[0]?.id ?? '',
  });
  for (const fields of [{ characterIds: [bram] }, { condition: 'dazzled' }]) {
    await amend(seq, undefined, fields);
    expect(session.character(bram).conditions).toEqual([]);
  }
});

test('taking one sheet out of an encounter leaves the rest who they were', async () => {
  const members = [1, 8].map((warrior) => ({
    sheet: { name: 'Pirate', minion: true, levels: { warrior } },
    count: 2,
  }));
  const seq = await session.do({ type: 'PrepareEncounter', name: 'Raid', members });
  const characterId = session.madeIn(await session.do({ type: 'BringOn', encounterId: `n${seq}` }))[3] ?? '';
  await session.do({ type: 'AdjustCharacter', characterId, dead: true });
  await amend(seq, undefined, { members: members.slice(1) });
  expect(session.character(characterId)).toMatchObject({
    dead: true,
    sheet: { name: 'Pirate 4', levels: { warrior: 8 } },
  });
});

test.each(['Reroll', 'Stunt'] as const)(
  'the line of a %s goes and comes back with the roll',
  async (type) => {
    const seq = await session.do({ type: 'RollCheck', characterId: ama, check: 'jump', difficulty: 15 });
    const die = { seq, characterId: ama, roll: 'check' } as const;
    const notice = await session.do(
      type === 'Stunt' ? { type, ...die, skill: 'climb', note: 'Up' } : { type, ...die },
    );
    const command = { type: 'RollCheck', characterId: bram, check: 'jump', difficulty: 15 } as const;
    const { dropped, sentences } = await session.consequences({ type: 'Amend', seq, command });
    expect([dropped, sentences.length]).toEqual([[notice], 2]);
    await amend(seq, undefined, command);
    expect(await session.entry(notice, SPECTATOR)).toMatchObject({ undone: true, dropped: true });
    await amend(seq);
    expect(await session.entry(notice, SPECTATOR)).toMatchObject({ undone: false });
  },
);

test('a group meets the same obstacles, whichever of them has fallen', async () => {
  const sheet = { name: 'Ninja', kind: 'npc', minion: true, levels: { warrior: 1 } } as const;
  const ninjas = session.madeIn(await session.do({ type: 'CreateCharacter', sheet, count: 3 }));
  const [first = '', second = '', third = ''] = ninjas;
  await session.do({ type: 'RevealCharacter', characterIds: ninjas });
  const chase = { characterIds: ninjas, targets: [{ characterId: ama }], range: 'long', terrain: 'close' };
  await session.do({ type: 'StartChase', ...chase } as never, { dice: inOrder([ama, first]) });
  const blow = await session.do(
    { type: 'DealDamage', characterId: third, damageBonus: 30, lethal: false },
    { dice: { toughness: 1 } },
  );
  await endTurns(ama, second, ama, second, ama);
  const faces = async () =>
    (await session.feed()).map(({ seq, rolls }) => [seq, rolls.map(({ die }) => die)]);
  const before = await faces();
  const seq = await amend(blow, { toughness: 1 }, { characterId: first });
  expect((await faces()).filter(([at]) => at !== seq)).toEqual(before);
});

test('a re-roll can be undone after its die has moved to another entry', async () => {
  const { last, reroll } = await bramRerollsToLive();
  await attack(ama, foe, { attack: 2 });
  await session.do({ type: 'Undo', seq: last });
  await session.do({ type: 'Undo', seq: reroll });
  expect(session.character(bram).dead).toBe(true);
});

test('two crashes in one round each keep their own die', async () => {
  const edit = await session.do({
    type: 'UpdateCharacter',
    characterId: foe,
    sheet: { abilities: { con: 1 } },
  });
  const chase = { characterIds: [ama], targets: [{ characterId: foe }], range: 'long', terrain: 'close' };
  const clear = faces('obstacle', { [ama]: 20 });
  await session.do({ type: 'StartChase', ...chase } as never, { dice: { ...inOrder([ama, foe]), ...clear } });
  const meetObstacle = () =>
    session.do({ type: 'EndTurn', characterId: ama }, { dice: faces('obstacle', { [foe]: 1 }) });
  await meetObstacle();
  await session.do({ type: 'EndTurn', characterId: foe }, { dice: { toughness: 20, save: 20, ...clear } });
  const between = await meetObstacle();
  const second = await session.do(
    { type: 'AvoidObstacle', characterId: foe },
    { dice: { check: 1, toughness: 19, save: 20 } },
  );
  await amend(edit, undefined, { sheet: { abilities: { con: 2 } } });
  await amend(between, faces('obstacle', { [foe]: 2 }));
  expect((await session.entry(second)).rolls.map(({ die }) => die)).toEqual([1, 19, 20]);
});

test.each(['stands', 'is undone in turn'])(
  'an undone turn still shows who went first, when a stance that was taken after it %s',
  async (fate) => {
    const scene = await session.do({ type: 'SetScene', name: 'The harbour' });
    await fight(ama, bram, foe);
    const ended = await session.do({ type: 'EndTurn', characterId: ama });
    const stance = await session.do({ type: 'TakeStance', characterId: bram, stance: 'defensive', bonus: 2 });
    await session.do({ type: 'Undo', seq: ended });
    await attack(bram, foe, { attack: 2 });
    if (fate !== 'stands') await session.do({ type: 'Undo', seq: stance });
    await amend(scene, undefined, { name: 'The quay' });
    expect(session.log.at(-1)?.revisions?.map(({ seq }) => seq)).toEqual([scene]);
  },
);

test('once an amendment has someone end their turn twice, later play does not change whom the first gave it to', async () => {
  const scene = await session.do({ type: 'SetScene', name: 'The harbour' });
  await fight(ama, bram, foe, thug);
  const first = await session.do({ type: 'EndTurn', characterId: ama });
  await endTurns(bram);
  await amend(first, undefined, { characterId: bram });
  await attack(foe, bram, { attack: 2 });
  await amend(scene, undefined, { name: 'The quay' });
  expect(session.log.at(-1)?.revisions?.map(({ seq }) => seq)).toEqual([scene]);
});
