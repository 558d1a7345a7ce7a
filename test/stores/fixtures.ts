import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { nanoid } from 'nanoid';
import { expect, onTestFinished } from 'vitest';
import { openStore, type StoreOptions } from '../../server/stores/open.ts';
import type { Head, NewEntry, News, Store, StoredEntry } from '../../server/stores/store.ts';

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
export async function open(options: Partial<StoreOptions>): Promise<Store> {
  const store = await openStore({ data: '', serving: true, ...options });
  onTestFinished(() => store.close());
  return store;
}

export async function newTable(store: Store, length = 1): Promise<string> {
  const id = nanoid();
  await store.create(id, 'secret', [entries(1, length)]);
  return id;
}

export async function listen(store: Store, tableId: string) {
  const heard: News[] = [];
  const stop = await store.subscribe(tableId, (news) => heard.push(news));
  return { heard, stop };
}

export const eventually = <T>(look: () => T) => expect.poll(look, { timeout: 20_000, interval: 20 });
