import type { Entry } from '../../shared/engine/model/entry.ts';
import type { EventLog, Page, Snapshot } from '../../shared/engine/history/event-log.ts';
import { readingEntry, writingEntry } from '../../shared/engine/log/formats.ts';
import { UnreadableEntry } from '../../shared/engine/log/unreadable.ts';
import type { Folded, LogValidator } from '../../shared/engine/history/validator.ts';
import { atOnce, inTurns, type Work } from '../../shared/engine/log/work.ts';
import type { RuleSet } from '../../shared/engine/model/rule-set.ts';
import { readJson } from '../../shared/json.ts';
import { DamagedTable, MISSING, UNKNOWN_LINK } from '../access/request-errors.ts';
import {
  StoreUnavailable,
  type NewEntry,
  type Store,
  type StoredEntry,
  type StoredSnapshot,
} from '../stores/store.ts';
import { LINK_RECORD_SEQ } from './link-record.ts';
import { RowReader } from './rows.ts';
import { TimeSlicer } from './time-slicer.ts';

export function* storing(rules: RuleSet, entry: Entry): Work<NewEntry> {
  return { seq: entry.seq, id: entry.id, json: yield* writingEntry(rules, entry) };
}

export const toStored = (rules: RuleSet, entry: Entry) => atOnce(storing(rules, entry));

export const toStoredSnapshot = ({ codeVersion }: Store, folded: Folded): StoredSnapshot => ({
  seq: folded.table.seq,
  json: JSON.stringify({ reducers: codeVersion, ...folded } satisfies Snapshot),
});

export function* readingStored(rules: RuleSet, { seq, id, json }: StoredEntry): Work<Entry> {
  try {
    const entry = yield* readingEntry(rules, json);
    if (entry.seq !== seq || entry.id !== id)
      throw new UnreadableEntry('another entry is stored in its place');
    return entry;
  } catch (error) {
    throw error instanceof UnreadableEntry ? new DamagedTable(seq, error.message) : error;
  }
}

/** Told how much of some long work is done, from 0 to 1. */
export type OnProgress = (fraction: number) => void;

const replaced = () => new StoreUnavailable('The log was replaced while it was being read.');

/** One table's part of a store, as the pure code reads it. */
export class StoredLog implements EventLog {
  readonly codeVersion: string;
  readonly #rows: RowReader;

  constructor(
    private readonly store: Store,
    readonly tableId: string,
    readonly pauseIfDue = new TimeSlicer().pauseIfDue,
  ) {
    this.codeVersion = store.codeVersion;
    this.#rows = new RowReader(store, tableId);
  }

  async read(after: number, upTo: number, isWanted?: (row: StoredEntry) => boolean): Promise<Entry[]> {
    const entries: Entry[] = [];
    for await (const rows of this.#batches(after, upTo)) {
      for (const row of isWanted ? rows.filter(isWanted) : rows)
        entries.push(await inTurns(readingStored(this.store.rules, row), this.pauseIfDue));
    }
    return entries;
  }

  /** It parses only the rows that can be one. A row that is cut short may have been one, and is read to say so. */
  async corrections(after: number, upTo: number): Promise<Entry[]> {
    const mayBe = ({ json }: StoredEntry) => json.includes('"revisions"') || !json.endsWith('}');
    return (await this.read(after, upTo, mayBe)).filter(({ revisions }) => revisions);
  }

  /** Entries 1 to `upTo` as they are stored, a few at a time. They are of one log, even if a restore replaces it meanwhile. */
  async *chunks(upTo: number): AsyncGenerator<StoredEntry[]> {
    const [last] = await this.store.read(this.tableId, Math.max(0, upTo - 1), upTo);
    for await (const rows of this.#batches(0, upTo)) {
      if (last && rows.some(({ seq, id }) => seq === upTo && id !== last.id)) throw replaced();
      yield rows;
    }
  }

  /** The same one by one, each checked to be readable. With a new `validator`, checked as an import would be. */
  async *checkedRows(
    upTo: number,
    validator?: LogValidator,
    onProgress?: OnProgress,
  ): AsyncGenerator<StoredEntry> {
    for await (const rows of this.chunks(upTo)) {
      onProgress?.(((rows[0]?.seq ?? 1) - 1) / upTo);
      for (const row of rows) {
        const entry = await inTurns(readingStored(this.store.rules, row), this.pauseIfDue);
        try {
          if (validator) await inTurns(validator.adding(entry), this.pauseIfDue);
        } catch (error) {
          throw error instanceof UnreadableEntry ? new DamagedTable(row.seq, error.message) : error;
        }
        yield row;
      }
    }
  }

  async snapshot(upTo: number): Promise<Snapshot | null> {
    const stored = await this.store.snapshot(this.tableId, upTo);
    return stored && stored.seq !== LINK_RECORD_SEQ ? this.#parseCached<Snapshot>(stored.json) : null;
  }

  keep(snapshot: Snapshot): void {
    this.store.saveSnapshot(this.tableId, toStoredSnapshot(this.store, snapshot)).catch(() => undefined);
  }

  async page(key: string): Promise<Page<unknown> | null> {
    const json = await this.store.page(this.tableId, key);
    return json === null ? null : this.#parseCached<Page<unknown>>(json);
  }

  keepPage(key: string, page: Page<unknown>): void {
    this.store.savePage(this.tableId, key, JSON.stringify(page), page.asOf).catch(() => undefined);
  }

  async #parseCached<Cached>(json: string): Promise<Cached | null> {
    await this.pauseIfDue();
    // It is only a cache (G5), and the work that does without a damaged one writes it again.
    return (readJson(json) as Cached | undefined) ?? null;
  }

  async *#batches(after: number, upTo: number): AsyncGenerator<StoredEntry[]> {
    for await (const rows of this.#rows.batches(after, upTo)) {
      const present = rows.filter(({ seq }, index) => seq === after + index + 1).length;
      after += present;
      await this.pauseIfDue();
      yield rows.slice(0, present);
      if (present < rows.length) break;
    }
    if (after >= upTo) return;
    const head = await this.store.head(this.tableId);
    if (!head) throw UNKNOWN_LINK;
    if (head.seq < upTo) throw replaced();
    throw new DamagedTable(after + 1, MISSING);
  }
}
