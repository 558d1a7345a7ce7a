import { describe, expect, test } from 'vitest';
import type { Viewer } from '../../shared/engine/model/table.ts';
import { viewPage } from '../../shared/engine/history/feed-page.ts';
import type { Command } from '../../shared/game/protocol.ts';
import { writeFullLog } from '../../shared/game/reports/markdown.ts';
import { GM, Session, SPECTATOR } from './session.ts';

const SECRET = 'The butler did it';

async function seated() {
  const session = new Session();
  return {
    session,
    ana: await session.seat('Ana'),
    bo: await session.seat('Bo'),
    cy: await session.seat('Cy'),
  };
}

/** All that a viewer can read: the log as it stood at every entry, and the recap. */
async function everything({ history, table }: Session, viewer: Viewer): Promise<string> {
  const read: unknown[] = [];
  for (let at = 1; at <= table.seq; at++) read.push(await viewPage(history, table, viewer, { at }));
  for await (const piece of writeFullLog(history, table, viewer)) read.push(piece);
  return JSON.stringify(read);
}

describe.each<[string, (to: string) => Command]>([
  ['talk', () => ({ type: 'Say', text: SECRET })],
  ['a whisper', (to) => ({ type: 'Say', text: SECRET, to })],
  ['a labelled roll', () => ({ type: 'RollDice', notation: `d20 ${SECRET}` })],
])('G7: %s that is struck out', (_, talk) => {
  test('is sent only to its speaker and the GM, in notices and replays too, until it is redone', async () => {
    const { session, ana, bo } = await seated();
    const seq = await session.do(talk(bo.seatId), { sender: ana });
    for (const type of ['Undo', 'Redo', 'Undo'] as const) await session.do({ type, seq });
    for (const viewer of [bo, SPECTATOR]) expect(await everything(session, viewer)).not.toContain(SECRET);
    for (const viewer of [ana, GM]) expect((await session.entry(seq, viewer)).text).toContain(SECRET);
    expect(await session.entry(seq, bo)).toMatchObject({
      undone: true,
      text: expect.stringMatching(/^Ana's .* withdrawn/) as string,
    });

    await session.do({ type: 'Redo', seq });
    expect((await viewPage(session.history, session.table, bo, { at: seq })).at(-1)?.text).toContain(SECRET);
  });
});

test('G7: a roll can be for one seat, and a blind one hides its result from the roller', async () => {
  const { session, ana, bo, cy } = await seated();
  await session.do({ type: 'RollDice', notation: 'd1+776', to: bo.seatId }, { sender: ana });
  await session.do({ type: 'RollDice', notation: 'd1*2*444', blind: true }, { sender: ana });
  const rolls = async (viewer: Viewer) =>
    (await session.feed(viewer)).flatMap(({ kind, text, rolls }) =>
      kind === 'talk' ? [[text, rolls.length]] : [],
    );
  const forBo = ['Ana rolls d1 + 776 in secret, for Bo: 777.', 1];
  expect(await rolls(GM)).toEqual([forBo, ['Ana rolls d1x888 for the GM alone: 888.', 1]]);
  expect(await rolls(ana)).toEqual([forBo, ['Ana rolls d1x888 for the GM alone.', 0]]);
  expect([await rolls(bo), await rolls(cy), await rolls(SPECTATOR)]).toEqual([[forBo], [], []]);
});
