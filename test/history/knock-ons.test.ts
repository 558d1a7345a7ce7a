import { beforeEach, describe, expect, test } from 'vitest';
import type { HandDice } from '../../shared/engine/dice/entry-dice.ts';
import { forReplay } from '../../shared/engine/table/sight.ts';
import type { Viewer } from '../../shared/engine/model/table.ts';
import { viewPage } from '../../shared/engine/history/feed-page.ts';
import { viewTable } from '../../shared/engine/views/table.ts';
import { RULES } from '../../shared/game/index.ts';
import type { GameCommand } from '../../shared/game/topics/index.ts';
import { writeFullLog } from '../../shared/game/reports/markdown.ts';
import { viewTimeline } from '../../shared/game/reports/timeline.ts';
import { cast, FRESH, KANA, landingOn, REX } from './cast.ts';
import { GM, Session, SPECTATOR } from './session.ts';

let session: Session;
let kana: string;
beforeEach(async () => {
  session = new Session();
  kana = await session.create(KANA);
});

const endTurn = (characterId: string) => session.do({ type: 'EndTurn', characterId });
const amend = (seq: number, command: GameCommand, dice?: HandDice) =>
  session.do({ type: 'Amend', seq, command }, { dice });

async function recap(viewer: Viewer = GM): Promise<string> {
  let text = '';
  for await (const piece of writeFullLog(session.history, session.table, viewer)) text += piece;
  return text;
}

describe('the clock', () => {
  let chen: string;
  let fight: number;
  beforeEach(async () => {
    chen = await session.create({ ...KANA, name: 'Chen', powers: [] });
    await session.do({ type: 'DefinePower', name: 'Glow', text: 'Shines.', lasts: 'rounds' });
    await session.do({
      type: 'UpdateCharacter',
      characterId: chen,
      sheet: { powerRanks: 3, powers: [{ power: 'glow' }] },
    });
    fight = await session.do(
      { type: 'StartCombat' },
      { dice: { [`initiative:${kana}`]: 20, [`initiative:${chen}`]: 10 } },
    );
  });

  test('a new order of initiative keeps the round, and a timed power stays up', async () => {
    await endTurn(kana);
    await session.do(cast(chen, 'glow'));
    for (const id of [chen, kana, chen]) await endTurn(id);
    await amend(fight, { type: 'StartCombat' }, { [`initiative:${kana}`]: 1 });

    expect(viewTable(RULES, session.table, GM).combat).toEqual({
      round: 3,
      current: chen,
      order: [chen, kana],
    });
    expect(session.powersUp()).toEqual(['glow']);
  });

  test('the turn never goes back to one whose turn has ended this round', async () => {
    await endTurn(kana);
    await amend(fight, { type: 'StartCombat' }, { [`initiative:${kana}`]: 1 });
    expect(viewTable(RULES, session.table, GM).combat).toMatchObject({ round: 1, current: chen });
    await endTurn(chen);
    expect(viewTable(RULES, session.table, GM).combat).toMatchObject({ round: 2, current: chen });
  });

  test('giving the turn back gives back no action', async () => {
    const attack = { type: 'Attack', characterId: kana, targetId: chen, lethal: false } as const;
    await session.do(attack, { dice: { attack: 1 } });
    const seq = await endTurn(kana);
    await session.do(cast(chen, 'glow'));
    await session.do({ type: 'Undo', seq });
    await endTurn(chen);
    expect(viewTable(RULES, session.table, GM).combat).toMatchObject({ round: 1, current: kana });
    expect((await session.refusal(attack)).message).toMatch(/only a move action left/);
  });

  test('a turn that is left with someone unconscious is ended by anyone who can act', async () => {
    await endTurn(kana);
    const seq = await session.do({ type: 'AdjustCharacter', characterId: chen, fatigue: 'winded' });
    await amend(seq, { type: 'AdjustCharacter', characterId: chen, fatigue: 'unconscious' });
    expect(session.table.game.combat?.round).toBe(1);
    const next = await endTurn(kana);
    expect(viewTable(RULES, session.table, GM).combat).toMatchObject({ round: 2, current: kana });
    expect(
      (await session.consequences({ type: 'Amend', seq: fight, command: { type: 'StartCombat' } })).revised,
    ).not.toContain(next);
  });

  test('a power that was cast in its own turn is paid for, wherever the turn is moved', async () => {
    const rex = await session.create(REX);
    await session.do(cast(kana, 'beast-link', rex), { ...landingOn(rex), force: true });
    await endTurn(kana);
    await amend(fight, { type: 'StartCombat' }, { [`initiative:${kana}`]: 1 });
    expect(session.powersUp()).toEqual(['beast-link']);
  });

  test('a fight that is merged into another counts on from it', async () => {
    for (const id of [kana, chen]) await endTurn(id);
    const seq = await session.do({ type: 'EndCombat' });
    await session.do(
      { type: 'StartCombat' },
      { dice: { [`initiative:${kana}`]: 20, [`initiative:${chen}`]: 10 } },
    );
    for (const id of [kana, chen]) await endTurn(id);
    await session.do({ type: 'Undo', seq });
    expect(session.table.game.combat).toMatchObject({ id: fight, round: 3 });
  });
});

test('upkeep paid on a Dominate still covers its link when the Dominate is amended to fail', async () => {
  const rex = await session.create(REX);
  await session.do(cast(kana, 'beast-link', rex), landingOn(rex));
  const seq = await session.do(cast(kana, 'dominate', rex), landingOn(rex));
  await session.do({ type: 'StartCombat', characterIds: [kana] });
  await session.do({ type: 'MaintainPower', characterId: kana, effectId: `e${seq}`, action: 'standard' });
  await endTurn(kana);
  await amend(seq, cast(kana, 'dominate', rex), { [`save:${rex}`]: 20 });
  expect(session.powersUp()).toEqual(['beast-link']);
});

test('an empty list takes a physical die away, and the preview says that the die is new', async () => {
  const command = cast(kana, 'light-shaping');
  const seq = await session.do(command, FRESH);
  const { arithmetic } = await session.consequences(
    { type: 'Amend', seq, command },
    { dice: { resilience: [] } },
  );
  expect(arithmetic[0]).toEqual([
    expect.stringMatching(/^Was: .*20/),
    expect.stringMatching(/^Now, with a new die: /),
  ]);
  await amend(seq, command, { resilience: [] });
  expect((await session.entry(seq)).rolls[0]).toMatchObject({ name: 'resilience', byHand: false });
});

test('a preview can be read to its end, and gives the sums of an entry whose words stay the same', async () => {
  const seq = await session.do({ type: 'SpendRanksOnResilience', characterId: kana, ranks: 4 });
  for (let casts = 0; casts < 45; casts++) await session.do(cast(kana, 'light-shaping'), FRESH);
  const first = await session.consequences({ type: 'Undo', seq });
  const rest = await session.consequences({ type: 'Undo', seq }, { skip: first.arithmetic.length });

  expect([first.arithmetic.length, first.more, rest.arithmetic.length, rest.more]).toEqual([40, 6, 6, 0]);
  expect(rest.confirm).toBe(first.confirm);
  expect(rest.arithmetic.map((sums) => sums.length > 1)).not.toContain(false);
});

describe('the story follows its characters', () => {
  test('an amended name is the only one in the recap', async () => {
    const ana = await session.seat('Ana');
    await session.do({ type: 'ClaimCharacter', characterId: kana }, { sender: ana });
    await session.do(cast(kana, 'ward'));
    await amend(2, { type: 'CreateCharacter', sheet: { ...KANA, name: 'Hana' } });
    expect(await recap()).not.toContain('Kana');
    expect((await recap(SPECTATOR)).match(/Hana/g)?.length).toBeGreaterThanOrEqual(3);
  });

  test('an NPC who never came to be does not appear, until they are brought back', async () => {
    const rex = await session.create(REX);
    await session.do({ type: 'RevealCharacter', characterId: rex });
    await session.do({ type: 'Undo', seq: 3 });
    expect((await recap()) + (await recap(SPECTATOR))).not.toContain('T-Rex');
    await session.do({ type: 'Redo', seq: 3 });
    expect(await recap(SPECTATOR)).toContain('T-Rex');
  });

  test('a player keeps an NPC who became their hero, through undo and redo', async () => {
    const [rex, ana] = [await session.create(REX), await session.seat('Ana')];
    const seq = await session.do({ type: 'UpdateCharacter', characterId: rex, sheet: { kind: 'hero' } });
    await session.do({ type: 'ClaimCharacter', characterId: rex }, { sender: ana });
    await session.do({ type: 'Undo', seq });
    expect(
      await session.refusal({ type: 'RollCheck', characterId: rex, check: 'will' }, { sender: ana }),
    ).toMatchObject({ code: 'not-found' });
    await session.do({ type: 'Redo', seq });
    expect(viewTable(RULES, session.table, ana).seats[ana.seatId]?.characterIds).toEqual([rex]);
  });

  test('a hero who later became an NPC keeps her past, through undo and redo', async () => {
    await session.do({ type: 'RollCheck', characterId: kana, check: 'will' });
    const seq = await session.do({ type: 'UpdateCharacter', characterId: kana, sheet: { kind: 'npc' } });
    const before = await recap(SPECTATOR);
    await session.do({ type: 'Undo', seq });
    await session.do({ type: 'Redo', seq });
    expect([await recap(SPECTATOR), before]).toEqual([before, expect.stringContaining("Kana's Will save")]);
  });

  test.each([false, true])(
    'G7: a villain who was made as a hero by mistake is gone from every replay (removed since: %s)',
    async (isRemoved) => {
      const villain = { ...REX, name: 'Zzyzx' };
      const id = await session.create({ ...villain, kind: 'hero' });
      const at = await session.do({ type: 'RollCheck', characterId: id, check: 'will' });
      if (isRemoved) await session.do({ type: 'RemoveCharacter', characterId: id });
      await amend(3, { type: 'CreateCharacter', sheet: villain });
      const { history, table } = session;

      const replay = async (viewer: Viewer) =>
        JSON.stringify([
          viewTable(RULES, forReplay(await history.tableAt(at), table), viewer),
          await viewPage(history, table, viewer, { at }),
          await viewTimeline(history, table, table.seq, viewer),
          await session.feed(viewer),
        ]);
      expect(await replay(SPECTATOR)).not.toContain('Zzyzx');
      expect(await replay(GM)).toContain('Zzyzx');
    },
  );
});
