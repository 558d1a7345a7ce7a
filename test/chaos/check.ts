import { isDeepStrictEqual } from 'node:util';
import type { Snapshot } from '../../client/connection/index.ts';
import type { Entry } from '../../shared/engine/model/entry.ts';
import { revisionsBy, type CurrentEntry } from '../../shared/engine/log/fold.ts';
import { LogValidator } from '../../shared/engine/history/validator.ts';
import type { Table, Viewer } from '../../shared/engine/model/table.ts';
import { viewEntry } from '../../shared/engine/views/feed.ts';
import { viewTable } from '../../shared/engine/views/table.ts';
import type { EntryView } from '../../shared/engine/model/view-types.ts';
import { RULES } from '../../shared/game/index.ts';
import type { Client } from './client.ts';
import type { Ledger } from './ledger.ts';

/** G1 and G2: the log holds what was acknowledged, once and where it was said to be, and nothing else. */
export function* checkCommands(tableId: string, log: Entry[], ledger: Ledger): Generator<string> {
  const seqsOf = new Map<string, number[]>();
  for (const { commandId: id, seq } of log) {
    if (id === undefined) continue;
    seqsOf.set(id, [...(seqsOf.get(id) ?? []), seq]);
    if (ledger.answers.get(id)?.tableId !== tableId) yield `entry ${seq} is a command that no one here sent`;
  }
  for (const [id, { tableId: sentTo, type, answer }] of ledger.answers) {
    const seqs = seqsOf.get(id) ?? [];
    if (sentTo !== tableId || isDeepStrictEqual(seqs, answer.type === 'ack' ? [answer.seq] : [])) continue;
    const told = answer.type === 'ack' ? `acknowledged at ${answer.seq}` : `refused ("${answer.message}")`;
    yield `${type} ${id} was ${told}, but is ${seqs.length ? `in the log at ${seqs.join(' and ')}` : 'not in the log'}`;
  }
}

/** G4 and G5: whatever a client showed at a seq is its view of a fresh fold up to there. */
export function* checkClients(log: Entry[], clients: Client[]): Generator<string> {
  const shownAt = new Map<number, [Witness, Snapshot][]>();
  for (const client of clients) {
    const witness = new Witness(client.name);
    for (const shown of [...client.samples, client.now]) {
      if (shown.seq > log.length) yield `${client.name} saw entry ${shown.seq}, which is not in the log`;
      shownAt.set(shown.seq, [...(shownAt.get(shown.seq) ?? []), [witness, shown]]);
    }
  }

  const validator = new LogValidator(RULES);
  const stood: CurrentEntry[] = [];
  for (const entry of log) {
    validator.add(entry);
    stood.push({ entry });
    for (const revised of revisionsBy(entry)) {
      const index = revised.revision.seq - 1;
      stood[index] = { entry: log[index] ?? entry, revised };
    }
    for (const [witness, shown] of shownAt.get(entry.seq) ?? [])
      yield* witness.compare(shown, validator.table, stood);
  }
}

/** As it is on the wire, where a field that is undefined is absent. */
const asSent = <Value>(value: Value) => value && (JSON.parse(JSON.stringify(value)) as Value);

/** One client's snapshots share most of their feed, so each entry is viewed for it only once. */
class Witness {
  readonly #views = new Map<CurrentEntry, EntryView | undefined>();
  #mended: unknown;

  constructor(private readonly name: string) {}

  *compare({ you, seq, state, entries, hasOlder }: Snapshot, table: Table, stood: CurrentEntry[]) {
    if (!you) return;
    if (!isDeepStrictEqual(state, asSent(viewTable(RULES, table, you))))
      yield `the state of ${this.name} at ${seq} differs from a fresh fold`;

    const from = hasOlder ? (entries[0]?.seq ?? 1) : 1;
    const feed = stood.slice(from - 1).flatMap((current) => this.#view(current, table, you) ?? []);
    const wrong = feed.find((entry, i) => !isDeepStrictEqual(entry, entries[i])) ?? entries[feed.length];
    if (wrong) yield `the feed of ${this.name} at ${seq} differs from a fresh fold, at entry ${wrong.seq}`;
  }

  #view(current: CurrentEntry, now: Table, viewer: Viewer): EntryView | undefined {
    // A mended mistake changes how entries read that are otherwise the same.
    if (!isDeepStrictEqual([now.retracted, now.mends], this.#mended)) this.#views.clear();
    this.#mended = [now.retracted, now.mends];
    if (!this.#views.has(current))
      this.#views.set(current, asSent(viewEntry({ rules: RULES, now, viewer }, current)));
    return this.#views.get(current);
  }
}
