import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { nanoid } from 'nanoid';
import { expect, onTestFinished } from 'vitest';
import { openStore, type StoreOptions, type StoreUse } from '../../server/open-store.ts';
import { RETCON } from '../../server/retcon/index.ts';
import type { Head, NewEntry, News, Store, StoredEntry } from '../../server/stores/store.ts';
import { type RedisOptions, startRedis } from '../support/redis.ts';

export const entry = (seq: number, by = 'e'): StoredEntry => ({
  seq,
  id: `${by}${seq}`,
  json: JSON.stringify({ seq, by, events: [] }),
});

export const entries = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, i) => entry(from + i));

export const command = (seq: number, commandKey: string, by?: string): NewEntry => ({
  ...entry(seq, by),
  commandKey,
});

export const at = (seq: number): Head => ({ seq, id: `e${seq}` });

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'retcon-store-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A store that closes when the test ends. */
export async function open(options: Partial<StoreOptions & StoreUse>): Promise<Store> {
  const store = await openStore({ ...RETCON, data: '', serving: true, ...options });
  onTestFinished(() => store.close());
  return store;
}

/** A store, and what it has told the host so far. */
export async function openLogged(options: Partial<StoreOptions & StoreUse>) {
  const warnings: string[] = [];
  return { store: await open({ ...options, log: { warn: (line) => warnings.push(line) } }), warnings };
}

export async function newTable(store: Store, length = 1): Promise<string> {
  const id = nanoid();
  await store.create(id, 'secret', [entries(1, length)]);
  return id;
}

export async function listen(store: Store, tableId: string) {
  const heard: News[] = [];
  const stop = await store.subscribe(tableId, 'secret', (news) => heard.push(news));
  return { heard, stop };
}

export const eventually = <T>(look: () => T) => expect.poll(look, { timeout: 20_000, interval: 20 });

/** Starts child.ts, and resolves once it has had an append acknowledged. */
export async function startChild(
  options: Partial<StoreOptions & StoreUse>,
  env: Record<string, string> = {},
) {
  const args = [join(import.meta.dirname, 'child.ts'), JSON.stringify({ serving: true, ...options })];
  const child = spawn(process.execPath, ['--import', 'tsx', ...args], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let seq = 0;
  const lines = createInterface(child.stdout).on('line', (line) => (seq = Number(line)));
  const closed = once(child, 'close');
  const kill = async () => {
    child.kill('SIGKILL');
    await closed;
    return seq;
  };
  onTestFinished(async () => {
    await kill();
  });
  await Promise.race([once(lines, 'line'), closed]);
  expect(seq).toBeGreaterThan(0);
  return { acknowledged: () => seq, kill };
}

/** A Redis that stops when the test ends. */
export async function ownRedis(options?: RedisOptions) {
  const redis = await startRedis(options);
  onTestFinished(() => redis.stop());
  return redis;
}

/** What the manual says, under this heading, that a Redis user needs. */
export const redisUserRules = (heading: string) =>
  new RegExp(`### ${heading}\\n[^]*?\`(~retcon:.*?)\``)
    .exec(readFileSync('docs/hosting.md', 'utf8'))?.[1]
    ?.split(' ') ?? [];
