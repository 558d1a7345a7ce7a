import type { Table } from '../model/table.ts';
import type { Entry } from '../model/entry.ts';
import type { Pause } from '../log/work.ts';

/** A cached fold: the table after entry `table.seq`, with the corrections up to `asOf` applied. */
export interface Snapshot {
  /** The `codeVersion` that made it. */
  reducers: string;
  /** Its id tells whether the log is still the one that the snapshot was made from (G4). */
  asOf: Pick<Entry, 'seq' | 'id'>;
  table: Table;
}

/** A cached part of a projection, which covers one run of entries. */
export interface Page<Row> {
  /** Stands for all that its rows depend on besides the log. If that has changed, the page is ignored. */
  version: string;
  /** The last entry that it has taken into account. */
  asOf: Pick<Entry, 'seq' | 'id'>;
  rows: Row[];
}

/** One table's stored log, as the server hands it to the pure code. */
export interface EventLog {
  /** Differs whenever the reducers may. A snapshot that other code made is ignored (G10). */
  readonly codeVersion: string;
  /** Exactly the entries with `after < seq <= upTo`, oldest first. It rejects if any is missing. */
  read(after: number, upTo: number): Promise<Entry[]>;
  /** The corrections among the same. */
  corrections(after: number, upTo: number): Promise<Entry[]>;
  /** The newest snapshot with `table.seq <= upTo`. */
  snapshot(upTo: number): Promise<Snapshot | null>;
  /** Stores a snapshot if it can, replacing any at that seq. Losing one changes nothing (G5). */
  keep(snapshot: Snapshot): void;
  page(key: string): Promise<Page<unknown> | null>;
  /** Stores a page if it can, and if entry `asOf` is in the log. Losing one changes nothing either. */
  keepPage(key: string, page: Page<unknown>): void;
  /** G9: long work awaits this often, and other tables then get a turn if they are due one. */
  readonly pauseIfDue: Pause;
}
