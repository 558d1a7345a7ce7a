import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { newStamp } from '../../server/tables/stamp.ts';
import type { Entry } from '../../shared/engine/model/entry.ts';
import { propose } from '../../shared/engine/log/propose.ts';
import { exportHeader } from '../../shared/engine/history/transfer.ts';
import { isRefusal } from '../../shared/engine/messages/refusal.ts';
import { newTable, type Table } from '../../shared/engine/model/table.ts';
import { RULES } from '../../shared/game/index.ts';
import type { Command, StateAt } from '../../shared/game/protocol.ts';
import type { TestClient, TestTable } from '../support/client.ts';
import { serveHere, type LocalServer } from '../support/server.ts';
import { SHARED_STORES, startSharedStore, type SharedStore } from '../support/shared-stores.ts';

export const PATIENTLY = { timeout: 30_000, interval: 20 };

export const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));

/** Stops it when the test ends. */
export async function forThisTest<Thing extends { stop(): Promise<void> }>(
  starting: Promise<Thing>,
): Promise<Thing> {
  const thing = await starting;
  onTestFinished(() => thing.stop());
  return thing;
}

export const SETTINGS = ['one node on SQLite', 'two nodes on Redis', 'two nodes on PostgreSQL'] as const;

/** Servers for a whole suite. On SQLite, `near` and `far` are the same one. */
export function useNodes(setting: (typeof SETTINGS)[number], options: Parameters<typeof serveHere>[0] = {}) {
  const nodes = {} as Record<'near' | 'far', LocalServer>;
  let store: Awaited<ReturnType<typeof startSharedStore>> | undefined;
  beforeAll(async () => {
    const kind = SHARED_STORES.find((each) => setting.endsWith(each));
    store = kind && (await startSharedStore(kind));
    nodes.near = await serveHere({ ...options, ...store?.place });
    nodes.far = store ? await serveHere({ ...options, ...store.place }) : nodes.near;
  });
  afterAll(async () => {
    await Promise.all([nodes.near.stop(), nodes.far.stop()]);
    await store?.stop();
  });
  return nodes;
}

export async function twoNodes(kind: SharedStore = 'Redis') {
  const store = await forThisTest(startSharedStore(kind));
  const node = () => forThisTest(serveHere(store.place));
  return { ...store, near: await node(), far: await node() };
}

export const failedCast = (characterId: string): [Command, { dice: { resilience: number } }] => [
  { type: 'CastPower', characterId, power: 'combat-sense' },
  { dice: { resilience: 1 } },
];

export const exportedEntries = async (table: TestTable) =>
  (await table.get('/export')).text
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => JSON.parse(line) as Entry);

/** Each client comes to hold the state that the server folds from the log for its token. */
export async function expectConverged(table: TestTable, token: string, ...clients: TestClient[]) {
  const { state } = (await table.get('/state', token)).json as StateAt;
  for (const client of clients) await expect.poll(() => client.state, PATIENTLY).toEqual(state);
}

/** The export of a table where the GM has said `text`, or whispered it `to` a seat, until there are `count` entries. */
export function longExport(count: number, text = (seq: number) => `Line ${seq}`, to?: string): string {
  let table: Table = newTable(RULES);
  const lines = times(count, (index) => {
    const command =
      index === 0
        ? ({ type: 'OpenTable', name: 'A long night' } as const)
        : ({ type: 'Say', text: text(index + 1), to } as const);
    const step = propose(RULES, table, {
      sender: { role: index === 0 ? 'host' : 'gm' },
      command,
      stamp: newStamp(),
    });
    if (isRefusal(step)) throw new Error(`Entry ${index + 1} was refused.`);
    table = step.table;
    return JSON.stringify(step.entry);
  });
  return [exportHeader(table), ...lines, ''].join('\n');
}
