import { z } from 'zod';
import { LIMITS } from '../protocol/limits.ts';
import type { Table } from '../table/table.ts';
import { Audit } from './audit.ts';
import type { Entry } from './entry.ts';
import { readEntry, readObject, UnreadableEntry } from './upgrade.ts';

/** The layout of an export: this header, then an entry a line. Each entry carries its own format. */
const EXPORT_FORMAT = 1;

const header = z.object({ retcon: z.literal('table'), format: z.int().min(1), count: z.int().min(1) });

export const exportHeader = ({ name, seq }: Table) =>
  JSON.stringify({ retcon: 'table', format: EXPORT_FORMAT, count: seq, name });

/** The message names the line and the cause. */
export class RefusedImport extends Error {}

/** For the host's own import, so that any table that was played can be brought back from its export. */
export const NO_IMPORT_LIMITS = {
  importBytes: Infinity,
  importLineBytes: Infinity,
  importLineValues: Infinity,
  importReachBytes: Infinity,
  importEntries: Infinity,
  importWork: Infinity,
};
export type ImportLimits = typeof NO_IMPORT_LIMITS;

/** Checks an export line by line. Nothing of it may become a table until `finish` has returned. */
export class ImportReader {
  readonly #audit = new Audit();
  #lines = 0;
  #count?: number;
  readonly #lengthsInReach: number[] = [];
  #lengthInReach = 0;

  constructor(private readonly limits: ImportLimits = LIMITS) {}

  /** The entry on the next line, or nothing for the header or a blank line. Throws `RefusedImport`. */
  read(line: string): Entry | undefined {
    this.#lines++;
    if (line.trim() === '') return undefined;
    try {
      this.#weigh(line);
      if (this.#count !== undefined) return this.#readEntry(line, this.#count);
      this.#count = countIn(line, this.limits);
      return undefined;
    } catch (error) {
      if (!(error instanceof UnreadableEntry)) throw error;
      throw new RefusedImport(`Line ${this.#lines} cannot be imported: ${error.message}.`);
    }
  }

  /** The table that the whole file folds to. Throws `RefusedImport`. */
  finish(): Table {
    const { table } = this.#audit;
    if (this.#count === undefined)
      throw new RefusedImport("The file is empty: line 1 should be an export's header.");
    if (table.seq === this.#count) return table;
    throw new RefusedImport(
      `The file is cut short: it ends at line ${this.#lines}, after ${table.seq} of its ${this.#count} entries.`,
    );
  }

  /** G9: before it is parsed, since parsed JSON can take twenty times the memory of its text. */
  #weigh(line: string): void {
    const values = /[,[{]/g;
    for (let count = 0; line.length > this.limits.importLineValues && values.test(line);) {
      if (++count > this.limits.importLineValues)
        throw new UnreadableEntry(`it holds more than the limit of ${this.limits.importLineValues} values`);
    }
    this.#lengthInReach += line.length;
    if (this.#lengthsInReach.push(line.length) > LIMITS.correctionReach)
      this.#lengthInReach -= this.#lengthsInReach.shift() ?? 0;
    if (this.#lengthInReach > this.limits.importReachBytes)
      throw new UnreadableEntry(
        `the table is too large, with over ${this.limits.importReachBytes / 1024 / 1024} MiB in ${LIMITS.correctionReach} entries`,
      );
  }

  #readEntry(line: string, count: number): Entry {
    if (this.#audit.table.seq === count)
      throw new UnreadableEntry(`the header promised only ${count} entries`);
    const entry = readEntry(line);
    this.#audit.add(entry);
    if (this.#audit.work > this.limits.importWork)
      throw new UnreadableEntry('the table takes too much work to check');
    return entry;
  }
}

function countIn(line: string, limits: ImportLimits): number {
  const parsed = header.safeParse(readObject(line));
  if (!parsed.success) throw new UnreadableEntry('it is not the header of a Retcon export');
  const { format, count } = parsed.data;
  if (format > EXPORT_FORMAT)
    throw new UnreadableEntry(`its format, ${format}, is from a newer version of Retcon`);
  if (count > limits.importEntries) {
    throw new UnreadableEntry(
      `the table is too large, with ${count} entries where the limit is ${limits.importEntries}`,
    );
  }
  return count;
}
