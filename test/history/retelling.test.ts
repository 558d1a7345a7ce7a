import { expect, test } from 'vitest';
import type { Viewer } from '../../shared/engine/table/table.ts';
import { writeFullLog } from '../../shared/reports/markdown.ts';
import { viewTimeline } from '../../shared/reports/timeline.ts';
import { cast, KANA, TIRING } from './cast.ts';
import { GM, Session, SPECTATOR } from './session.ts';

async function recap(session: Session, viewer: Viewer): Promise<string> {
  let markdown = '';
  for await (const piece of writeFullLog(session.history, session.table, viewer)) markdown += piece;
  return markdown;
}

test('a recap tells the story as it stands, by scene, with its arithmetic, and only what the asker may see', async () => {
  const session = new Session();
  const kana = await session.create(KANA);
  await session.create({ ...KANA, name: 'Zzyzx', kind: 'npc' });
  await session.do({ type: 'Undo', seq: await session.do({ type: 'Say', text: 'A slip of the tongue' }) });
  await session.do({ type: 'EndScene' });
  await session.do({ type: 'RollCheck', characterId: kana, check: 'will' }, { dice: { save: 9 } });

  const markdown = await recap(session, SPECTATOR);
  expect(markdown).toMatch(
    /^# Ninja Island\n\n## Scene 1\n\n- .*\n- Kana .*\n- The scene ends\.\n\n## Scene 2\n\n- .*\n {2}- .*d20 9.*= 18\n$/,
  );
  expect(markdown).not.toMatch(/Zzyzx|slip/);
  expect(await recap(session, GM)).toContain('Zzyzx');
});

test("players' words stay text in a recap", async () => {
  const session = new Session();
  const sender = await session.seat('1. <b>');
  await session.do(
    { type: 'Say', text: '\n\n# Big ![x](https://a.example) `c` *d* &lt; www.a.example' },
    { sender },
  );
  expect((await recap(session, GM)).split('\n').at(-2)).toBe(
    '- 1\\. &lt;b&gt;: \\# Big !\\[x\\](https\\://a.example) \\`c\\` \\*d\\* &amp;lt; www\\.a.example',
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

  expect(await viewTimeline(session.history, session.table, scene, SPECTATOR)).toEqual({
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
    Number(hidden.slice(1)),
  );
});
