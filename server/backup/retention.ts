import { LIMITS } from '../../shared/limits.ts';
import type { Manifest, RetainedTable, SavedTable } from './manifest.ts';

const RETENTION_MS = LIMITS.lostTableDays * 24 * 60 * 60_000;

/**
 * The earlier copies that a new backup keeps beside its own `tables`. A table that its GM deleted looks the same
 * as one that a half-done restore has not reached, so neither loses its only copy to the next scheduled backup.
 */
export function retain(
  earlier: Manifest,
  tables: SavedTable[],
  now: Date,
  lackingPictures = new Set<string>(),
): RetainedTable[] {
  const lengths = new Map(tables.map(({ id, entries }) => [id, entries]));
  return [
    ...earlier.retained.filter(({ since }) => now.getTime() - Date.parse(since) < RETENTION_MS),
    ...earlier.tables
      .filter(({ id, entries }) => entries > (lengths.get(id) ?? 0) || lackingPictures.has(id))
      .map((saved) => ({ ...saved, since: now.toISOString() })),
  ];
}

/** The newest retained copy of each table that the store lacked at the last backup. */
export function missingTables({ tables, retained }: Manifest): RetainedTable[] {
  const missing = new Map(retained.map((copy) => [copy.id, copy]));
  for (const { id } of tables) missing.delete(id);
  return [...missing.values()];
}
