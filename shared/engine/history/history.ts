import { LIMITS } from '../../limits.ts';
import { required } from '../../required.ts';
import { isActiveGameEntry, precheckClaim } from '../corrections/claims.ts';
import { isClaim, isCorrection, type Claim } from '../model/corrections.ts';
import { correcting } from '../corrections/correct.ts';
import { whyBeyondAllReach, whyTooOld } from '../corrections/reach.ts';
import { isBookkeeping } from '../model/bookkeeping.ts';
import type { Mentions } from '../messages/mentions.ts';
import type { Refusal } from '../messages/refusal.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { newTable, type Table } from '../model/table.ts';
import type { Entry } from '../model/entry.ts';
import type { EventLog, Snapshot } from './event-log.ts';
import {
  folding,
  outOfReach,
  reachOf,
  revisionsBy,
  steppingBack,
  type CurrentEntry,
  type Past,
  type Step,
} from '../log/fold.ts';
import { checkRequest, propose, type Proposal } from '../log/propose.ts';
import { attempt } from '../log/resumable.ts';
import { inTurns, type Work } from '../log/work.ts';
import { whyNoTakeBack } from './take-back.ts';

export const SNAPSHOT_EVERY = 200;
const ENTRIES_PER_READ = 200;
const REACH: number = LIMITS.overallReach;

/** The newest game entries that stand, by the table's state, so that a run of claims looks for them once. */
const recentGameEntries = new WeakMap<Table, CurrentEntry[]>();

/** Everything that needs more of a table's log than its current state. */
export class TableHistory {
  constructor(
    readonly rules: RuleSet,
    readonly log: EventLog,
  ) {}

  /** The table as it stood when entry `seq` was the newest. */
  async tableAt(seq: number): Promise<Table> {
    return (await this.#past(seq + 1, seq)).table;
  }

  /** Decides any command. For a correction, every entry up to `table.seq` must be in the log. */
  async propose<Command extends Mentions>(
    table: Table,
    proposal: Proposal<Command>,
  ): Promise<Step | Refusal> {
    const { rules } = this;
    const command: Mentions = proposal.command;
    const remembered: object[] = [];
    // Nearly every command is decided at the first attempt.
    while (!isCorrection(command)) {
      const result = attempt(rules, (fold) => propose(rules, table, proposal, fold), remembered);
      if (result) return result;
      await this.log.pauseIfDue();
    }
    const { sender } = proposal;
    const refusal =
      checkRequest(rules, table, proposal) ??
      (sender.role === 'player' && !isClaim(command)
        ? await whyNoTakeBack(this, table, sender, command.seq)
        : whyBeyondAllReach(table, command.seq)) ??
      (isClaim(command) ? await this.#precheckClaim(table, command) : undefined);
    if (refusal) return refusal;

    let past = await this.#past(command.seq, table.seq);
    const named = past.entries[0]?.entry.command;
    if (named && isClaim(named) && !isClaim(command)) {
      const tooOld = whyBeyondAllReach(table, named.seq);
      if (tooOld) return tooOld;
      past = await this.#past(named.seq, table.seq);
    }
    const tooOld = sender.role === 'gm' && !isClaim(command) && whyTooOld(rules, past);
    if (tooOld) return tooOld;
    const from = past.table.seq + 1;
    const lastOlder = table.rules.version === rules.version ? table.rules.since - 1 : table.seq;
    const baseline =
      from > lastOlder ? undefined : lastOlder === table.seq ? past : await this.#past(from, lastOlder);
    return this.inTurns(correcting(rules, table, { ...proposal, command }, past, baseline));
  }

  /** Folds the stored entry that comes next after `table`. */
  async follow(table: Table, entry: Entry): Promise<Step> {
    const reach = reachOf(entry);
    if (reach === undefined)
      return { entry, table: await this.inTurns(folding(this.rules, table, { entry })), changes: [] };
    if (reach > table.seq) throw outOfReach(entry);
    return this.inTurns(steppingBack(this.rules, await this.#past(reach, table.seq), entry));
  }

  /** Call with each step once it is durable, and it keeps a snapshot of those that are due one. */
  remember({ table, entry }: Step): void {
    this.#keep(table, entry);
  }

  /** One entry, as it was stored. */
  async entry(seq: number): Promise<Entry> {
    return required((await this.log.read(seq - 1, seq))[0], 'such entry');
  }

  /** The entries with `after < seq <= upTo`, as they were stored. */
  async *entries(after: number, upTo: number): AsyncGenerator<Entry> {
    for (let read = after; read < upTo; read += ENTRIES_PER_READ) {
      yield* await this.log.read(read, Math.min(upTo, read + ENTRIES_PER_READ));
    }
  }

  /** The entries after `after`, oldest first, as they stood when `asOf` was the newest. Given the table's `reach`, it reads less. */
  async *forwards(
    after: number,
    asOf: number,
    reach = REACH,
    alreadyRead: Entry[] = [],
  ): AsyncGenerator<CurrentEntry> {
    // An entry waits here until no correction that could reach it is left unread.
    const waiting = new Map<number, CurrentEntry>();
    const admit = (entry: Entry) => {
      for (const revised of revisionsBy(entry)) {
        const current = waiting.get(revised.revision.seq);
        if (current) current.revised = revised;
      }
      waiting.set(entry.seq, { entry });
    };
    alreadyRead.forEach(admit);
    const unread = this.entries(after + alreadyRead.length, asOf);
    for (let seq = after + 1; seq <= asOf; seq++) {
      while (!waiting.has(Math.min(asOf, seq + reach)))
        admit(required((await unread.next()).value as Entry | undefined, 'next entry'));
      await this.log.pauseIfDue();
      yield required(waiting.get(seq), 'such entry');
      waiting.delete(seq);
    }
  }

  /** The entries before `before`, newest first, as they stood when `asOf` was the newest. */
  async *backwards(before: number, asOf: number, reach = REACH): AsyncGenerator<CurrentEntry> {
    const latest = new Map<number, CurrentEntry['revised']>();
    const size = LIMITS.entriesPerWelcome + 10;
    for (let upTo = Math.min(asOf, before - 1 + reach); upTo > 0; upTo -= size) {
      for (const entry of (await this.log.read(Math.max(0, upTo - size), upTo)).toReversed()) {
        for (const revised of revisionsBy(entry)) {
          if (!latest.has(revised.revision.seq)) latest.set(revised.revision.seq, revised);
        }
        await this.log.pauseIfDue();
        if (entry.seq < before) yield { entry, revised: latest.get(entry.seq) };
        latest.delete(entry.seq);
      }
    }
  }

  /** Runs other work at the pace of this history's reader. */
  inTurns<Result>(work: Work<Result>): Promise<Result> {
    return inTurns(work, this.log.pauseIfDue);
  }

  async #precheckClaim(table: Table, claim: Claim): Promise<Refusal | undefined> {
    const recent = recentGameEntries.get(table) ?? (await this.#recentGameEntries(table.seq));
    recentGameEntries.set(table, recent);
    return precheckClaim(this.rules, table.game, recent, claim, () => this.entry(claim.seq));
  }

  async #recentGameEntries(head: number): Promise<CurrentEntry[]> {
    const recent: CurrentEntry[] = [];
    let deeds = 0;
    for await (const current of this.backwards(head + 1, head)) {
      if (isActiveGameEntry(this.rules, current)) {
        recent.push(current);
        if (!isBookkeeping(this.rules, current.entry)) deeds++;
      }
      if (deeds >= this.rules.claims.openFor || head - current.entry.seq >= REACH) break;
    }
    return recent;
  }

  /** The table just before entry `from`, and the entries from there on, as they stood at `asOf`. */
  async #past(from: number, asOf: number): Promise<Past> {
    const { start, alreadyRead, newer } = await this.#findStart(from - 1, asOf);
    let table = start?.table ?? newTable(this.rules);
    let latest = start?.asOf ?? { seq: 0, id: '' };
    const entries: CurrentEntry[] = [];
    for await (const current of this.forwards(table.seq, asOf, REACH, alreadyRead)) {
      if (current.entry.seq >= from) {
        entries.push(current);
        continue;
      }
      table = await this.inTurns(folding(this.rules, table, current));
      const last = current.revised?.by ?? current.entry;
      if (last.seq > latest.seq) latest = last;
      // The snapshots passed here were missing or outdated. Mending them keeps the next search short.
      if (!newer.has(table.seq)) this.#keep(table, latest);
    }
    return { table, entries };
  }

  async #findStart(upTo: number, asOf: number) {
    const newer = new Set<number>();
    let read: Entry[] = [];
    let snapshot = await this.log.snapshot(upTo);
    while (snapshot?.reducers === this.log.codeVersion) {
      const { seq } = snapshot.table;
      const end = Math.min(asOf, seq + REACH);
      const known = read.filter((entry) => entry.seq <= end);
      read = [];
      for await (const entry of this.entries(seq - 1, end - known.length)) read.push(entry);
      read = read.concat(known);
      if (holds(snapshot, read)) return { start: snapshot, alreadyRead: read.slice(1), newer };
      if (snapshot.asOf.seq > asOf) newer.add(seq);
      snapshot = await this.log.snapshot(seq - 1);
    }
    return { alreadyRead: [], newer };
  }

  #keep(table: Table, { seq, id }: Snapshot['asOf']): void {
    if (table.seq % SNAPSHOT_EVERY === 0)
      this.log.keep({ reducers: this.log.codeVersion, asOf: { seq, id }, table });
  }
}

/** A snapshot is a valid start if it is of this log, and no correction since has reached back to or before it. */
const holds = ({ table, asOf }: Snapshot, from: Entry[]) =>
  from[asOf.seq - table.seq]?.id === asOf.id &&
  !from.some((entry) => entry.seq > asOf.seq && (reachOf(entry) ?? Infinity) <= table.seq);
