// What holds for every command, shown from its script. So a new command is covered with no random move of its own.
import { describe, expect, test } from 'vitest';
import { GM, Session, SPECTATOR } from '../history/session.ts';
import { SCRIPTS } from '../support/command-scripts.ts';
import { CAST, goran, kana, type ScriptedMove } from '../support/script.ts';
import { expectSame } from '../support/expect-same.ts';
import { playScript, setUpFor } from '../support/play-script.ts';
import { Follower, previewAt, readAll } from '../support/viewers.ts';
import { expectSound } from './sound.ts';

const ROLES = ['spectator', 'player', 'owner', 'gm'] as const;

describe.each(SCRIPTS)('$move.type', (script) => {
  test(`may be previewed and sent by the ${script.sender}, and by no lesser role`, async () => {
    const { dice, ...command } = script.move;
    const session = await setUpFor(script);
    const [player, owner] = [await session.seat('Bo'), await session.seat('Ana')];
    await session.do({ type: 'AssignCharacter', characterId: kana, seatId: owner.seatId });
    const viewers = { spectator: SPECTATOR, player, owner, gm: GM };
    const least = ROLES.indexOf(script.sender);
    for (const role of ROLES.slice(0, least)) {
      const sender = viewers[role];
      expect(await previewAt(session, sender, { command }), role).toHaveProperty('code', 'forbidden');
      expect(await session.refusal(command, { sender }), role).toHaveProperty('code', 'forbidden');
    }
    for (const role of ROLES.slice(least))
      expect(await previewAt(session, viewers[role], { command }), role).toHaveProperty('rolls');
    await session.do(command, { sender: viewers[script.sender] });
  });

  test('leaves a sound game, which an undo takes back and a redo restores', async () => {
    const session = await playScript(script);
    const { seq, game } = session.table;
    expectSound(session.table, await session.history.entry(seq));
    await session.do({ type: 'Undo', seq });
    expectSame(session.table.game, (await session.history.tableAt(seq - 1)).game);
    await session.do({ type: 'Redo', seq });
    expectSame(session.table.game, game);
  });

  test.each([
    ['its actor', kana],
    ['its target', goran],
  ])('G7: tells a spectator nothing of %s, as a hidden NPC', async (_who, hero) => {
    const session = new Session('script');
    const spectator = await Follower.join(session, SPECTATOR);
    let hidden = '';
    for (const sheet of CAST) {
      if (`c${session.table.seq + 1}` !== hero) await session.create(sheet);
      else hidden = await session.create({ ...sheet, name: 'Zzyzx', kind: 'npc' });
    }
    const moves = JSON.stringify([...script.setUp, script.move]).replace(
      RegExp(`\\b${hero}\\b`, 'g'),
      hidden,
    );
    // Some things are for heroes alone, and are refused here.
    for (const { dice, ...move } of JSON.parse(moves) as ScriptedMove[])
      await session.attempt(move, { dice });
    const heard = JSON.stringify([spectator.frames, await readAll(session, SPECTATOR)]);
    expect(heard).not.toMatch(RegExp(`Zzyzx|\\b${hidden}\\b`));
  });
});
