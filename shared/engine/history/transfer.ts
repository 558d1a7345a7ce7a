import { z } from 'zod';
import { counted } from '../../english.ts';
import { LIMITS } from '../../limits.ts';
import { charactersIn } from '../model/named-characters.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { storedField } from '../messages/stored-fields.ts';
import type { Table } from '../model/table.ts';
import type { Entry, EntryBody } from '../model/entry.ts';
import { weigh, weightOf } from '../log/excess.ts';
import { readingEntry, readObject } from '../log/formats.ts';
import { NO_SHAPE_LIMITS, outlineOf, type Outline } from '../log/outline.ts';
import { UnreadableEntry } from '../log/unreadable.ts';
import { LogValidator } from './validator.ts';
import { atOnce, type Work } from '../log/work.ts';

/** The layout of an export: this header, then an entry a line, and from format 2 a picture a line. Each entry carries its own format. */
const EXPORT_FORMAT = 2;

const header = z.object({
  retcon: z.literal('table'),
  format: z.int().min(1),
  count: z.int().min(1),
  pictures: z.int().min(0).default(0),
});

/** `data` is in Base64, or null for a picture that is damaged, or was removed while the export was being written. */
const pictureLine = z.strictObject({ picture: storedField.pictureId, data: z.string().nullable() });
export type PictureLine = z.infer<typeof pictureLine>;

/** `damage` says why the export stops short of the table's newest entry, if it does. */
export const exportHeader = ({ name, seq }: Table, damage?: string, pictures = 0) =>
  JSON.stringify({
    retcon: 'table',
    format: pictures > 0 ? EXPORT_FORMAT : 1,
    count: seq,
    pictures: pictures || undefined,
    name,
    damage,
  });

/** The message names the line and the cause. */
export class RefusedImport extends Error {}

/** Play has no end, so a table can outgrow an upload. */
export const ASK_THE_HOST = 'The host can import a table of any size, with "retcon import".';

class TooLargeToUpload extends UnreadableEntry {}

/** For the host's own import, so that any table that was played can be brought back from its export. */
export const NO_IMPORT_LIMITS = {
  importBytes: Infinity,
  importLineBytes: Infinity,
  ...NO_SHAPE_LIMITS,
  importTableChanges: Infinity,
  importStateItems: Infinity,
  importReachBytes: Infinity,
  importEntries: Infinity,
  importWork: Infinity,
  pictureBytes: Infinity,
  pictureSide: Infinity,
  largePictureBytes: Infinity,
  largePictureSide: Infinity,
  largePicturePixels: Infinity,
  gmPictureBytes: Infinity,
  playerPictureBytes: Infinity,
  picturesPerQuota: Infinity,
};
export type ImportLimits = typeof NO_IMPORT_LIMITS;

/** Checks an export line by line. Nothing of it may become a table until `finish` has returned. */
export class ImportReader {
  readonly validator: LogValidator;
  /** The entry that was read last, as it would now be written, unless it is a correction. */
  json = '';
  #lines = 0;
  #values = 0;
  #header?: z.infer<typeof header>;
  #pictures = 0;
  readonly #lengthsInReach: number[] = [];
  #lengthInReach = 0;

  constructor(
    private readonly rules: RuleSet,
    readonly limits: ImportLimits = LIMITS,
  ) {
    this.validator = new LogValidator(rules);
  }

  /** How many of the entries have been read, from 0 to 1. */
  get fraction(): number {
    return this.validator.table.seq / (this.#header?.count ?? 1);
  }

  /** What is on the next line, or nothing for the header or a blank line. Throws `RefusedImport`. */
  read(line: string): Entry | PictureLine | undefined {
    return atOnce(this.reading(line));
  }

  *reading(line: string): Work<Entry | PictureLine | undefined> {
    this.#lines++;
    if (line.trim() === '') return undefined;
    try {
      const isPicture = this.validator.table.seq === this.#header?.count;
      // A picture is one long string, which is quick to parse.
      const limits = isPicture ? { ...this.limits, importPartBytes: Infinity } : this.limits;
      const outline = yield* outlineOf(line, limits);
      this.#values += outline.values;
      if (!this.#header) {
        this.#header = readHeader(outline.entry, this.limits);
        return undefined;
      }
      if (isPicture) return this.#readPicture(outline.entry, this.#header);
      this.#weigh(line);
      return yield* this.#readEntry(line, outline);
    } catch (error) {
      if (!(error instanceof UnreadableEntry)) throw error;
      throw this.refusal(error.message, error instanceof TooLargeToUpload ? ` ${ASK_THE_HOST}` : '');
    }
  }

  /** For the line that was read last. */
  refusal(cause: string, remedy = ''): RefusedImport {
    return new RefusedImport(`Line ${this.#lines} cannot be imported: ${cause}.${remedy}`);
  }

  /** The table that the whole file folds to. Throws `RefusedImport`. */
  finish(): Table {
    const { table } = this.validator;
    if (!this.#header) throw new RefusedImport("The file is empty: line 1 should be an export's header.");
    const { count, pictures } = this.#header;
    if (table.seq === count && this.#pictures === pictures) return table;
    const read =
      table.seq < count
        ? `${table.seq} of its ${count} entries`
        : `${this.#pictures} of its ${pictures} pictures`;
    throw new RefusedImport(`The file is cut short: it ends at line ${this.#lines}, after ${read}.`);
  }

  #readPicture(line: string, { count, pictures }: z.infer<typeof header>): PictureLine {
    if (this.#pictures++ === pictures)
      throw new UnreadableEntry(
        `the header promised only ${count} entries${pictures > 0 ? ` and ${counted(pictures, 'picture')}` : ''}`,
      );
    const parsed = pictureLine.safeParse(readObject(line));
    if (!parsed.success) throw new UnreadableEntry('it is not a picture, and the entries have all been read');
    return parsed.data;
  }

  /** G9: a check holds all the lines that one correction could reach. */
  #weigh(line: string): void {
    const weight = weightOf(line);
    this.#lengthInReach += weight;
    if (this.#lengthsInReach.push(weight) > LIMITS.overallReach)
      this.#lengthInReach -= this.#lengthsInReach.shift() ?? 0;
    if (this.#lengthInReach > this.limits.importReachBytes)
      throw new TooLargeToUpload(
        `the table is too large, with over ${this.limits.importReachBytes / 1024 / 1024} MiB in ${LIMITS.overallReach} entries`,
      );
  }

  *#readEntry(line: string, outline: Outline): Work<Entry> {
    const { limits } = this;
    const entry = yield* readingEntry(this.rules, line, outline);
    checkTableChanges(this.rules, entry, limits);
    if (!entry.revisions) weigh(entry, (this.json = JSON.stringify(entry)));
    for (const pause of this.validator.adding(entry)) {
      if (this.validator.work + this.#values / 20 > limits.importWork)
        throw new TooLargeToUpload('the table takes too much work to check');
      if (this.validator.largest > limits.importStateItems)
        throw new TooLargeToUpload(
          `the table is too large, with over ${limits.importStateItems} past characters, or actions in a scene`,
        );
      yield pause;
    }
    return entry;
  }
}

const tableChangesIn = (rules: RuleSet, { tableEvents }: EntryBody) =>
  Math.max(tableEvents.length, charactersIn(rules, ...tableEvents).length);

function checkTableChanges(rules: RuleSet, entry: Entry, { importTableChanges: most }: ImportLimits): void {
  if ([entry, ...(entry.revisions ?? [])].some((each) => tableChangesIn(rules, each) > most))
    throw new UnreadableEntry(`it makes more than the limit of ${most} changes to seats and reveals`);
}

/** Whether an upload would be refused for this one entry, which a table must therefore not accept. */
export function* isBeyondImport(rules: RuleSet, entry: Entry, json: string, bytes: number): Work<boolean> {
  try {
    yield* outlineOf(json, LIMITS);
    checkTableChanges(rules, entry, LIMITS);
    return bytes >= LIMITS.importLineBytes;
  } catch (error) {
    if (error instanceof UnreadableEntry) return true;
    throw error;
  }
}

function readHeader(line: string, limits: ImportLimits): z.infer<typeof header> {
  const parsed = header.safeParse(readObject(line));
  if (!parsed.success) throw new UnreadableEntry('it is not the header of a Retcon export');
  const { format, count } = parsed.data;
  if (format > EXPORT_FORMAT)
    throw new UnreadableEntry(`its format, ${format}, is from a newer version of Retcon`);
  if (count > limits.importEntries) {
    throw new TooLargeToUpload(
      `the table is too large, with ${count} entries where the limit is ${limits.importEntries}`,
    );
  }
  return parsed.data;
}
