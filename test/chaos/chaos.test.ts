import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ChaosRun, SHORT } from './run.ts';
import { copyWithout, type Piece, PIECES } from './sabotage.ts';
import { STORES } from './site.ts';

test.concurrent.for(STORES)(
  'G1-G5: under faults on %s, the log holds just what was acknowledged, and every client equals a fresh fold',
  async (store, { expect }) => {
    const { problems, faults, ledger } = await new ChaosRun({ ...SHORT, store, seed: '1' }).run();
    expect(problems).toEqual([]);
    expect(faults.total).toBeGreaterThanOrEqual(SHORT.faults);
    expect(ledger.answers.size).toBeGreaterThanOrEqual(SHORT.commands);
    expect(ledger.acknowledged.total).toBeGreaterThan(ledger.answers.size / 2);
  },
);

test.for(Object.keys(PIECES) as Piece[])('the patch that takes out %s still fits the server', (piece) => {
  expect(() => rmSync(copyWithout(piece), { recursive: true })).not.toThrow();
});
