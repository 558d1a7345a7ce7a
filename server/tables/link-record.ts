import { z } from 'zod';
import { SHARED_LINKS, type Table } from '../../shared/engine/model/table.ts';
import { readJson } from '../../shared/json.ts';
import type { Store, StoredSnapshot } from '../stores/store.ts';

/** The record is kept among the table's snapshots, where no entry has this seq. */
export const LINK_RECORD_SEQ = 0;

/** G8: a second copy of which links are good, in case damage hits the very entry that revoked one. */
const linkRecord = z.object({
  seq: z.int(),
  generations: z.record(z.enum(SHARED_LINKS), z.int()),
  seats: z.record(z.string(), z.object({ id: z.string(), name: z.string(), generation: z.int() })),
});
type LinkRecord = z.infer<typeof linkRecord>;

export const hasSameLinks = (one: Table, other: Table) =>
  one.generations === other.generations && one.seats === other.seats;

export const toLinkRecord = ({ seq, generations, seats }: Table): StoredSnapshot => ({
  seq: LINK_RECORD_SEQ,
  json: JSON.stringify({ seq, generations, seats } satisfies LinkRecord),
});

/** It never rejects, since the log has the same facts. */
export async function saveLinkRecord(store: Store, tableId: string, table: Table): Promise<void> {
  await store.saveSnapshot(tableId, toLinkRecord(table)).catch(() => undefined);
}

/** Nothing, if there is none, or it is damaged too. */
export async function readLinkRecord(store: Store, tableId: string): Promise<LinkRecord | undefined> {
  const stored = await store.snapshot(tableId, LINK_RECORD_SEQ);
  return linkRecord.safeParse(readJson(stored?.json)).data;
}

/** For a table whose links were last changed before it had a record. */
export async function ensureLinkRecord(store: Store, tableId: string, table: Table): Promise<void> {
  if (!(await readLinkRecord(store, tableId))) await saveLinkRecord(store, tableId, table);
}
