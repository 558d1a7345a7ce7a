import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { readObject } from '../../shared/engine/log/formats.ts';
import { UnreadableEntry } from '../../shared/engine/log/unreadable.ts';
import { describeProblem } from '../../shared/engine/messages/problems.ts';
import { tooNew } from '../stores/errors.ts';

export const MANIFEST = 'retcon-backup.json';
const FORMAT = 1;

const savedTable = z.object({
  // It is part of a file's name, so it must not be a path.
  id: z.string().regex(/^[\w-]{1,64}$/),
  name: z.string(),
  entries: z.int().min(1),
  inherited: z.int().min(0),
  sha256: z.string().regex(/^[\da-f]{64}$/),
  /** What its links are made from. Null if they must not come back, because some are known to have been revoked. */
  secret: z.string().min(1).nullable(),
});
export type SavedTable = z.infer<typeof savedTable>;

const retainedTable = savedTable.extend({ since: z.iso.datetime() });
export type RetainedTable = z.infer<typeof retainedTable>;

export interface Manifest {
  tables: SavedTable[];
  /** Earlier copies of tables that the store has lost, or has less of. Oldest first. */
  retained: RetainedTable[];
}

const manifest = z.object({
  retcon: z.literal('backup'),
  format: z.literal(FORMAT),
  tables: z.array(savedTable),
  retained: z.array(retainedTable).default([]),
});

/** By its content, so that a new backup's files can lie beside the last one's until the manifest changes. */
export const fileOf = ({ id, sha256 }: SavedTable) => `${id}.${sha256.slice(0, 12)}.jsonl`;

export const manifestText = ({ tables, retained }: Manifest) =>
  `${JSON.stringify(manifest.parse({ retcon: 'backup', format: FORMAT, tables, retained }), null, 2)}\n`;

/** Nothing, if the folder has no backup. */
export async function readManifest(folder: string): Promise<Manifest | undefined> {
  const path = join(folder, MANIFEST);
  if (!existsSync(path)) return undefined;
  try {
    const found = readObject(new TextDecoder().decode(await readFile(path))); // It drops a BOM.
    if (typeof found.format === 'number' && found.format > FORMAT)
      throw new Error(tooNew(path, found.format, FORMAT));
    const parsed = manifest.safeParse(found);
    if (!parsed.success) throw new UnreadableEntry(describeProblem(parsed.error));
    return parsed.data;
  } catch (error) {
    if (!(error instanceof UnreadableEntry)) throw error;
    throw new Error(`${path} cannot be read: ${error.message}. Nothing was changed.`, { cause: error });
  }
}
