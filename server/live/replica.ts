import type { Step } from '../../shared/engine/log/fold.ts';
import { inTurns, type Work } from '../../shared/engine/log/work.ts';
import { newTable, type Table } from '../../shared/engine/model/table.ts';
import { DamagedTable, MISSING, UNKNOWN_LINK } from '../access/request-errors.ts';
import type { Node } from './node.ts';
import { CHUNK, START } from '../stores/entries.ts';
import type { AppendResult, Head, NewEntry, StoredEntry } from '../stores/store.ts';
import { readingStored } from '../tables/stored-log.ts';
import { ensureLinkRecord, hasSameLinks, saveLinkRecord } from '../tables/link-record.ts';
import { TimeSlicer } from '../tables/time-slicer.ts';
import { openLog, type LogAccess } from '../tables/log-access.ts';
import { BATCH_LENGTH, RowReader } from '../tables/rows.ts';

/** Hears of each change to a replica, and only once it is durable (G1). */
export interface Follower {
  step(step: Step): Work;
  /** The table was loaded afresh, so nothing that was told before can be built on. */
  reload(table: Table): void;
}

/** One node's copy of a table, and the ways that it moves. Only one of them may run at a time. */
export class Replica {
  table: Table;
  readonly slicer = new TimeSlicer();
  readonly log: LogAccess;
  /** Whether the entry of another node's that it is folding is a correction. */
  isFollowingCorrection = false;
  #head = START;
  /** The commands of appends that got no answer. They may yet land, until the head moves. */
  readonly #inDoubt = new Set<string | undefined>();

  constructor(
    private readonly node: Node,
    readonly id: string,
    private readonly secret: string,
    private readonly follower: Follower,
  ) {
    this.table = newTable(node.store.rules);
    this.log = openLog(node.store, id, this.slicer);
  }

  get mayBeBehind(): boolean {
    return this.node.store.shared || this.#head === START || this.#inDoubt.size > 0;
  }

  isInDoubt(commandKey: string | undefined): boolean {
    return this.#inDoubt.has(commandKey);
  }

  /** G3: the steps land on the entry that they were decided after, or not at all. */
  async append(steps: Step[], entries: NewEntry[]): Promise<AppendResult> {
    const { store, counters } = this.node;
    const began = performance.now();
    let result: AppendResult;
    try {
      result = await store.append(this.id, this.#head, entries, this.secret);
    } catch (error) {
      for (const { commandKey } of entries) this.#inDoubt.add(commandKey);
      throw error;
    }
    counters.appends++;
    counters.appendSeconds += (performance.now() - began) / 1000;
    if (result.type !== 'appended') return result;
    // A long write has had this table's turn already.
    if (entries.every(({ json }) => json.length < BATCH_LENGTH)) this.slicer.restart();
    else await this.slicer.pauseIfDue();
    for (const step of steps) {
      if (!hasSameLinks(this.table, step.table)) void saveLinkRecord(store, this.id, step.table);
      await this.#advance(step);
      this.log.history.remember(step);
    }
    return result;
  }

  /** Folds what another node says that it appended. False if that does not join on to what is held here. */
  async hear(after: Head, entries: StoredEntry[]): Promise<boolean> {
    const index = [after, ...entries].findIndex((head) => this.#isAt(head));
    if (index >= 0) await this.#follow(entries.slice(index));
    return index >= 0;
  }

  /** G4: the one way back from every kind of loss. */
  async catchUp(): Promise<void> {
    const head = await this.node.store.head(this.id);
    if (!head) throw UNKNOWN_LINK;
    this.slicer.restart();
    if (this.#isAt(head)) return;
    const { seq } = this.#head;
    if (seq > 0 && head.seq > seq && head.seq - seq <= CHUNK) {
      // Our own head is read along with the rest: after a restore, other entries may have the same seqs.
      const rows: StoredEntry[] = [];
      for await (const batch of new RowReader(this.node.store, this.id).batches(seq - 1, head.seq))
        rows.push(...batch);
      const [first, ...rest] = rows;
      if (first && this.#isAt(first) && rest.length > 0) return this.#follow(rest);
    }
    await this.#reload(head);
  }

  #isAt({ seq, id }: Head): boolean {
    return seq === this.#head.seq && id === this.#head.id;
  }

  async #follow(entries: StoredEntry[]): Promise<void> {
    for (const stored of entries) {
      if (stored.seq !== this.table.seq + 1) throw new DamagedTable(this.table.seq + 1, MISSING);
      const entry = await inTurns(readingStored(this.node.store.rules, stored), this.slicer.pauseIfDue);
      this.isFollowingCorrection = entry.revisions !== undefined;
      try {
        await this.#advance(await this.log.history.follow(this.table, entry));
      } finally {
        this.isFollowingCorrection = false;
      }
    }
  }

  #advance(step: Step): Promise<void> {
    this.#moveTo(step.table, step.entry);
    // It awaits only a pause that is due. Any other await lets the commit's other tables use up this one's turn.
    return inTurns(this.follower.step(step), this.slicer.pauseIfDue);
  }

  async #reload(head: Head): Promise<void> {
    if (this.#head !== START) {
      this.node.counters.reloads++;
      this.node.log.warn({ tableId: this.id, held: this.#head.seq, stored: head.seq }, 'reloading a table');
    }
    const table = await this.log.history.tableAt(head.seq);
    await ensureLinkRecord(this.node.store, this.id, table);
    this.#moveTo(table, head);
    this.follower.reload(this.table);
  }

  #moveTo(table: Table, { seq, id }: Head): void {
    this.table = table;
    this.#head = { seq, id };
    if (this.#inDoubt.size > 0) this.#inDoubt.clear();
  }
}
