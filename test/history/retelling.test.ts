import { expect, test } from 'vitest';
import type { Viewer } from '../../shared/engine/model/table.ts';
import { writeFullLog } from '../../shared/game/reports/markdown.ts';
import { viewTimeline } from '../../shared/game/reports/timeline.ts';
import { cast, KANA, TIRING } from './cast.ts';
import { GM, Session, SPECTATOR } from './session.ts';

async function recap(session: Session, viewer: Viewer): Promise<string> {
  let markdown = '';
  for await (const piece of writeFullLog(session.history, session.table, viewer)) markdown += piece;
  return markdown;
}

test('the full log tells the story as it stands, by session and scene, with its arithmetic, and only what the asker may see', async () => {
  const session = new Session();
  const kana = await session.create(KANA);
  await session.create({ ...KANA, name: 'Zzyzx', kind: 'npc' });
  await session.do({ type: 'Undo', seq: await session.do({ type: 'Say', text: 'A slip of the tongue' }) });
  await session.do({ type: 'EndScene' });
  await session.do({ type: 'RollCheck', characterId: kana, check: 'will' }, { dice: { save: 9 } });

  const markdown = await recap(session, SPECTATOR);
  expect(markdown).toMatch(
    /^# Ninja Island\n\n# Session 1\n\n1 January 2026\n\n## Scene 1\n\n- .*\n- Kana .*\n- The scene ends\.\n\n## Scene 2\n\n- .*\n {2}- .*d20 9.*= 18\n$/,
  );
  expect(markdown).not.toMatch(/Zzyzx|slip/);
  expect(await recap(session, GM)).toContain('Zzyzx');
});

test("players' words stay text in the full log", async () => {
  const session = new Session();
  const sender = await session.seat('1. <b>');
  await session.do(
    { type: 'Say', text: '\n\n# Big ![x](https://a.example) `c` *d* &lt; www.a.example' },
    { sender },
  );
  expect((await recap(session, GM)).split('\n- ').at(-1)).toBe(
    '1\\. &lt;b&gt;:\n\n  \\# Big !\\[x\\](https\\://a.example) \\`c\\` \\*d\\* &amp;lt; www\\.a.example\n',
  );
});

test("a timeline marks scenes and rounds, and plots each hero's fatigue as it was seen live", async () => {
  const session = new Session();
  const kana = await session.create(KANA);
  const hidden = await session.create({ ...KANA, name: 'Zzyzx', kind: 'npc' });
  const tired = await session.do(cast(kana, 'light-shaping'), TIRING);
  const undone = await session.do({ type: 'Undo', seq: tired });
  const fight = await session.do({ type: 'StartCombat' });
  const scene = await session.do({ type: 'EndScene' });

  expect(await viewTimeline(session.history, session.table, scene, SPECTATOR)).toMatchObject({
    from: 1,
    upTo: scene,
    seqs: [1, 2, tired, undone, fight, scene],
    marks: [
      { seq: 1, kind: 'scene', number: 1 },
      { seq: fight, kind: 'round', number: 1 },
      { seq: scene, kind: 'scene', number: 2 },
    ],
    fatigue: {
      [kana]: {
        name: 'Kana',
        points: [
          [2, 0],
          [tired, 1],
          [undone, 0],
        ],
      },
    },
  });
  expect((await viewTimeline(session.history, session.table, scene, GM)).seqs).toContain(
    parseInt(hidden.slice(1)),
  );
});

test("a timeline plots a warrior's wounds and Conviction, though he never tires, and names each scene", async () => {
  const session = new Session();
  const characterId = await session.create({ name: 'Brak', levels: { warrior: 1 } });
  const full = session.character(characterId).conviction;
  await session.do({ type: 'SetScene', name: 'The pit' });
  const hurt = await session.do({ type: 'AdjustCharacter', characterId, damage: { hurt: 2 } });
  const spent = await session.do({ type: 'SpendConviction', characterId, note: 'Luck' });
  const dying = await session.do({ type: 'AdjustCharacter', characterId, damage: { hurt: 2, dying: 1 } });
  const dead = await session.do({ type: 'AdjustCharacter', characterId, dead: true });

  const { fatigue, wounds, conviction, marks } = await viewTimeline(
    session.history,
    session.table,
    dead,
    SPECTATOR,
  );
  expect(fatigue[characterId]?.points).toEqual([[2, 0]]);
  expect(wounds[characterId]?.points).toEqual([
    [2, 0],
    [hurt, 2],
    [dying, 6],
    [dead, 7],
  ]);
  expect(conviction[characterId]?.points).toEqual([
    [2, full],
    [spent, full - 1],
  ]);
  expect(marks).toEqual([{ seq: 1, kind: 'scene', number: 1, name: 'The pit' }]);
});
