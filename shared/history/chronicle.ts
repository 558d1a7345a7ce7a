import { LIMITS } from '../protocol/limits.ts';
import { present } from '../rules/game.ts';
import type { Refusal, Verdict } from '../rules/refusal.ts';
import { REDUCERS_VERSION } from '../rules/versions.ts';
import { NEW_TABLE, type Table } from '../table/table.ts';
import type { Archive, Snapshot } from './archive.ts';
import { correcting } from './correct.ts';
import type { Entry } from './entry.ts';
import { isPlay, whyHopeless, type RerollCommand } from './intent.ts';
import { isCorrection, proposing, vet, type Proposal } from './propose.ts';
import {
  folding,
  outOfReach,
  reachOf,
  revisionsBy,
  steppingBack,
  type Past,
  type Standing,
  type Step,
} from './standing.ts';
import { inTurns, type Work } from './work.ts';

export const SNAPSHOT_EVERY = 200;
const ENTRIES_PER_READ = 200;
const REACH = LIMITS.correctionReach;

/** The latest game entry that stands, by the table's state, so that a run of re-rolls looks for it once. */
const latestPlays = new WeakMap<Table, Standing | undefined>();

/** Everything that needs more of a table's log than its current state. */
export class Chronicle {
  constructor(private readonly archive: Archive) {}

  /** The table as it stood when entry `seq` was the newest. */
  async tableAt(seq: number): Promise<Table> {
    return (await this.#past(seq + 1, seq)).table;
  }

  /** Decides any command. For a correction, every entry up to `table.seq` must be in the archive. */
  async propose(table: Table, proposal: Proposal): Promise<Step | Refusal> {
    const { command } = proposal;
    if (!isCorrection(command)) return this.inTurns(proposing(table, { ...proposal, command }));
    const refusal =
      vet(table, proposal) ??
      (command.type === 'Reroll' ? await this.#whyHopeless(table, command) : undefined);
    return (
      refusal ??
      this.inTurns(correcting(table, { ...proposal, command }, await this.#past(command.seq, table.seq)))
    );
  }

  /** Folds the stored entry that comes next after `table`. */
  async follow(table: Table, entry: Entry): Promise<Step> {
    const reach = reachOf(entry);
    if (reach === undefined)
      return { entry, table: await this.inTurns(folding(table, { entry })), changes: [] };
    if (reach > table.seq) throw outOfReach(entry);
    return this.inTurns(steppingBack(await this.#past(reach, table.seq), entry));
  }

  /** Call with each step once it is durable, and it keeps a snapshot of those that are due one. */
  remember({ table, entry }: Step): void {
    this.#keep(table, entry);
  }

  /** The entries with `after < seq <= upTo`, as they were stored. */
  async *entries(after: number, upTo: number): AsyncGenerator<Entry> {
    for (let read = after; read < upTo; read += ENTRIES_PER_READ) {
      yield* await this.archive.read(read, Math.min(upTo, read + ENTRIES_PER_READ));
    }
  }

  /** The entries after `after`, oldest first, as they stood when `asOf` was the newest. */
  async *forwards(after: number, asOf: number, alreadyRead: Entry[] = []): AsyncGenerator<Standing> {
    // An entry waits here until no correction that could reach it is left unread.
    const waiting = new Map<number, Standing>();
    const admit = (entry: Entry) => {
      for (const revised of revisionsBy(entry)) {
        const standing = waiting.get(revised.revision.seq);
        if (standing) standing.revised = revised;
      }
      waiting.set(entry.seq, { entry });
    };
    alreadyRead.forEach(admit);
    const unread = this.entries(after + alreadyRead.length, asOf);
    for (let seq = after + 1; seq <= asOf; seq++) {
      while (!waiting.has(Math.min(asOf, seq + REACH)))
        admit(present((await unread.next()).value as Entry | undefined, 'next entry'));
      await this.archive.giveWay();
      yield present(waiting.get(seq), 'such entry');
      waiting.delete(seq);
    }
  }

  /** The entries before `before`, newest first, as they stood when `asOf` was the newest. */
  async *backwards(before: number, asOf: number): AsyncGenerator<Standing> {
    const latest = new Map<number, Standing['revised']>();
    const size = LIMITS.entriesPerWelcome + 10;
    for (let upTo = Math.min(asOf, before - 1 + REACH); upTo > 0; upTo -= size) {
      for (const entry of (await this.archive.read(Math.max(0, upTo - size), upTo)).toReversed()) {
        for (const revised of revisionsBy(entry)) {
          if (!latest.has(revised.revision.seq)) latest.set(revised.revision.seq, revised);
        }
        await this.archive.giveWay();
        if (entry.seq < before) yield { entry, revised: latest.get(entry.seq) };
        latest.delete(entry.seq);
      }
    }
  }

  /** Runs other work at the pace of this chronicle's reader. */
  inTurns<Result>(work: Work<Result>): Promise<Result> {
    return inTurns(work, this.archive.giveWay);
  }

  async #whyHopeless(table: Table, command: RerollCommand): Promise<Verdict> {
    if (!latestPlays.has(table)) latestPlays.set(table, await this.#latestPlay(table.seq));
    const latest = latestPlays.get(table);
    const named =
      latest?.entry.seq === command.seq
        ? latest
        : { entry: present((await this.archive.read(command.seq - 1, command.seq))[0], 'entry to correct') };
    return whyHopeless(table.game, named, latest, command);
  }

  async #latestPlay(head: number): Promise<Standing | undefined> {
    for await (const standing of this.backwards(head + 1, head)) {
      if (isPlay(standing)) return standing;
      if (head - standing.entry.seq >= REACH) break;
    }
    return undefined;
  }

  /** The table just before entry `from`, and the entries from there on, as they stood at `asOf`. */
  async #past(from: number, asOf: number): Promise<Past> {
    const { start, alreadyRead, newer } = await this.#findStart(from - 1, asOf);
    let table = start?.table ?? NEW_TABLE;
    let latest = start?.asOf ?? { seq: 0, id: '' };
    const standings: Standing[] = [];
    for await (const standing of this.forwards(table.seq, asOf, alreadyRead)) {
      if (standing.entry.seq >= from) {
        standings.push(standing);
        continue;
      }
      table = await this.inTurns(folding(table, standing));
      const last = standing.revised?.by ?? standing.entry;
      if (last.seq > latest.seq) latest = last;
      // The snapshots passed here were missing or outdated. Mending them keeps the next search short.
      if (!newer.has(table.seq)) this.#keep(table, latest);
    }
    return { table, standings };
  }

  async #findStart(upTo: number, asOf: number) {
    const newer = new Set<number>();
    let read: Entry[] = [];
    let snapshot = await this.archive.snapshot(upTo);
    while (snapshot?.reducers === REDUCERS_VERSION) {
      const { seq } = snapshot.table;
      const end = Math.min(asOf, seq + REACH);
      const known = read.filter((entry) => entry.seq <= end);
      read = [];
      for await (const entry of this.entries(seq - 1, end - known.length)) read.push(entry);
      read.push(...known);
      if (holds(snapshot, read)) return { start: snapshot, alreadyRead: read.slice(1), newer };
      if (snapshot.asOf.seq > asOf) newer.add(seq);
      snapshot = await this.archive.snapshot(seq - 1);
    }
    return { alreadyRead: [], newer };
  }

  #keep(table: Table, { seq, id }: Snapshot['asOf']): void {
    if (table.seq % SNAPSHOT_EVERY === 0)
      this.archive.keep({ reducers: REDUCERS_VERSION, asOf: { seq, id }, table });
  }
}

/** A snapshot is a valid start if it is of this log, and no correction since has reached back to or before it. */
const holds = ({ table, asOf }: Snapshot, from: Entry[]) =>
  from[asOf.seq - table.seq]?.id === asOf.id &&
  !from.some((entry) => entry.seq > asOf.seq && (reachOf(entry) ?? Infinity) <= table.seq);
