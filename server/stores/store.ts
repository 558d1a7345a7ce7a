import type { RuleSet } from '../../shared/engine/model/rule-set.ts';

/** An entry as a store holds it. Stores never look inside `json`. */
export interface StoredEntry {
  seq: number;
  id: string;
  json: string;
}

export interface NewEntry extends StoredEntry {
  /** The sender's seat and command id, stored in the same atomic step as the entry (G2). */
  commandKey?: string;
}

export interface StoredPicture {
  id: string;
  bytes: Buffer;
}

/** The most that the pictures whose ids start with `prefix` may come to. */
export interface PictureQuota {
  prefix: string;
  bytes: number;
  count: number;
}

/** Some of a new table's entries, or something that it keeps beside them. */
export type TablePart = NewEntry[] | { picture: StoredPicture } | { snapshot: StoredSnapshot };

/** A new table's entries come in order, in batches of any size. */
export type TableParts = AsyncIterable<TablePart> | TablePart[];

export type Head = Pick<StoredEntry, 'seq' | 'id'>;

/** In place of a seq, for a command that may never land. */
export const BARRED = 0;

export type AppendResult =
  /** `listeners` is how many nodes are listening to the table, if the log happens to know. */
  | { type: 'appended'; listeners?: number }
  /** `after` is not the head any more. Nothing was written. */
  | { type: 'behind' }
  /** These command keys are in the log already, at these seqs. Nothing was written. */
  | { type: 'repeated'; seqs: Map<string, number> }
  | { type: 'no-table' };

export interface StoredSnapshot {
  seq: number;
  json: string;
}

/** What other nodes did to a table. News can be lost, late or repeated, so it is only the fast path (G4). */
export type News =
  | { type: 'entries'; after: Head; entries: StoredEntry[] }
  | { type: 'deleted' }
  /** A restore has given the table another secret, so none of its old links is good. */
  | { type: 'secret-changed' }
  /** Passed between nodes and never stored, such as who is online. */
  | { type: 'note'; json: string }
  /** Something may have been missed: the subscription was away, or the table was restored. */
  | { type: 'resumed' };

/** The store cannot be reached or cannot write. A write that ends so may still have happened. */
export class StoreUnavailable extends Error {}

/** What is left is kept for play. Nothing was written. */
export class StoreNearlyFull extends StoreUnavailable {}

/** Where a store tells the host why it fails, which its callers do not. */
export interface Warnings {
  warn(message: string): void;
}

/** Where tables are kept. Every call settles within a few seconds, or rejects with `StoreUnavailable`. */
export interface Log {
  /** Whether other nodes write to these tables too, so that what this one holds may be behind. */
  readonly shared: boolean;
  /** A log that only one node serves calls this when one of the host's commands has written to it. */
  onForeignWrite?: () => void;
  /** The game that it had been claimed for when it was opened. */
  readonly gameName: string | null;
  /** Marks it as this game's, unless it is marked already. It resolves to the mark. */
  claim(gameName: string): Promise<string>;

  /**
   * Makes a table from seq 1, which exists only once every part is in. If `parts` throws, nothing changes.
   * With `replace`, it takes the place of any table of that id in one step.
   */
  create(tableId: string, secret: string, parts: TableParts, options?: { replace?: boolean }): Promise<void>;
  /** Takes all that is kept beside the log with it. Works in a store that is full, too. */
  delete(tableId: string): Promise<void>;
  tableIds(): Promise<string[]>;
  secret(tableId: string): Promise<string | null>;

  /** With the secret, which a restore may have changed. */
  head(tableId: string): Promise<(Head & { secret: string }) | null>;
  /** The entries with `after < seq <= upTo`, oldest first. Other work gets a turn before it resolves. */
  read(tableId: string, after: number, upTo: number): Promise<StoredEntry[]>;
  /**
   * Appends all or nothing (G3), and resolves only once that is durable (G1).
   * `secret` is the one that the senders' links were checked against. If the table has another now, it is `behind` (G8).
   */
  append(tableId: string, after: Head, entries: NewEntry[], secret?: string): Promise<AppendResult>;
  /** The seq of each of these command keys that is in the log. */
  findCommands(tableId: string, commandKeys: string[]): Promise<Map<string, number>>;
  /** Keeps out those of these commands that are not in the log yet: from now on they are found at `BARRED`. */
  barCommands(tableId: string, commandKeys: string[]): Promise<void>;

  /** The newest snapshot with `seq <= upTo`. */
  snapshot(tableId: string, upTo: number): Promise<StoredSnapshot | null>;
  /** Replaces any snapshot at that seq. Does nothing for a table that is gone. */
  saveSnapshot(tableId: string, snapshot: StoredSnapshot): Promise<void>;

  /** A page of a projection. */
  page(tableId: string, key: string): Promise<string | null>;
  /** Replaces any page of that key. Does nothing unless the log holds `asOf`, the last entry that it was made from. */
  savePage(tableId: string, key: string, json: string, asOf: Head): Promise<void>;

  /** In no set order. */
  pictures(tableId: string): Promise<{ id: string; bytes: number }[]>;
  /** Null too for one that is listed, but damaged. */
  picture(tableId: string, id: string): Promise<Buffer | null>;
  /** Resolves once it is durable. One that is there already counts as added. */
  addPicture(
    tableId: string,
    picture: StoredPicture,
    quota: PictureQuota,
  ): Promise<'added' | 'full' | 'no-table'>;
  removePicture(tableId: string, id: string): Promise<void>;

  /** In bytes, where this table is or would be kept. `free` is infinite if the store cannot tell. */
  space(tableId: string): Promise<{ used: number; free: number }>;

  /** Whether it would take a command right now. If not, the host has been warned of the cause. */
  ready(): Promise<boolean>;
  /** Finishes the appends in flight, then lets go. */
  close(): Promise<void>;
}

/** How nodes tell each other what they have done. It may lose anything, since the log has it all (G4). */
export interface Broadcast {
  /** Resolves, once listening, to the function that stops it. A node does not hear its own news. */
  subscribe(tableId: string, hear: (news: News) => void): Promise<() => void>;
  /** Nothing waits for it. With `listeners`, it can tell that no one else would hear. */
  publish(tableId: string, news: News, listeners?: number): void;
  /** Looks for trouble, and warns the host of it. */
  check(): void;
  close(): Promise<void>;
}

/** A log and its broadcast, as the server uses them: what is written to the one is announced on the other. */
export interface JoinedStore extends Omit<Log, 'head' | 'onForeignWrite'> {
  head(tableId: string): Promise<Head | null>;
  /** `secret` is the one that the listener checks links against, which may be out of date already. */
  subscribe(tableId: string, secret: string, hear: (news: News) => void): Promise<() => void>;
  /** Sends a `note` to the table's other nodes, if it can. */
  announce(tableId: string, json: string): void;
}

/** A store with the game whose tables it holds. */
export interface Store extends JoinedStore {
  readonly rules: RuleSet;
  /** G10: snapshots and pages carry it, so that those which other code made are ignored. */
  readonly codeVersion: string;
}
