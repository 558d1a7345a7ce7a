import { LIMITS } from '../../limits.ts';
import { isClaim, isCorrection } from '../model/corrections.ts';
import { isGameCommand, type RuleSet } from '../model/rule-set.ts';
import { newTable, type Table } from '../model/table.ts';
import type { Entry } from '../model/entry.ts';
import type { Snapshot } from './event-log.ts';
import { bodyOf, folding, outOfReach, overlay, reachOf, type CurrentEntry } from '../log/fold.ts';
import { largestChanged } from '../log/growth.ts';
import { SNAPSHOT_EVERY } from './history.ts';
import { UnreadableEntry } from '../log/unreadable.ts';
import { atOnce, type Work } from '../log/work.ts';

const MOST_NOTES = LIMITS.gmNotesPerTable + LIMITS.partyPagesPerTable + LIMITS.privateNotesPerTable;

function demand(condition: boolean, otherwise: string): void {
  if (!condition) throw new UnreadableEntry(otherwise);
}

const demandFit = (condition: boolean, otherwise: string) =>
  demand(condition, `it does not fit the game so far: ${otherwise}`);

/** A snapshot, but for the version of the code. */
export type Folded = Omit<Snapshot, 'reducers'>;

/**
 * Folds a log that is not trusted, from its first entry and without snapshots, and checks every step.
 * It holds only what a correction can reach.
 */
export class LogValidator {
  table: Table;
  /** The entries folded so far: a crowded one counts for more, and a correction counts again all it reaches. */
  work = 0;
  /** The most that any of the table's growing lists and records has held. */
  largest = 0;
  /** Each has the table `before` it, but of the older ones only those that follow a snapshot keep it (G9). */
  #inReach: { before?: Table; current: CurrentEntry; snapshot?: Folded }[] = [];
  #settled: Folded | undefined;

  constructor(private readonly rules: RuleSet) {
    this.table = newTable(rules);
  }

  /** Throws `UnreadableEntry` if the entry cannot follow those before it. */
  add(entry: Entry): void {
    atOnce(this.adding(entry));
  }

  *adding(entry: Entry): Work {
    const expected = this.table.seq + 1;
    demand(
      entry.seq === expected,
      `it is out of order: entry ${expected} should come here, not ${entry.seq}`,
    );
    demand(
      (entry.command.type === 'OpenTable') === (expected === 1),
      'a table opens with its first entry only',
    );
    demand(
      isCorrection(entry.command) === 'revisions' in entry,
      'corrections, and only they, revise other entries',
    );
    // A store would not give it back as it was.
    demand(!/[\p{Cs}\p{Cc}]/u.test(entry.id), 'its id is not plain text');
    demand(entry.id !== this.#inReach.at(-1)?.current.entry.id, 'it has the id of the entry before it');
    yield* this.#refold(entry);
    yield* this.#fold({ entry }, entry);
    this.#settled =
      this.#inReach.length > LIMITS.overallReach + SNAPSHOT_EVERY
        ? this.#inReach.shift()?.snapshot
        : undefined;
  }

  /** The snapshot that the last entry put beyond the reach of any correction, if it did. */
  get settledSnapshots(): Folded[] {
    return this.#settled ? [this.#settled] : [];
  }

  /** Those that a later correction could still outdate. */
  get recentSnapshots(): Folded[] {
    return this.#inReach.flatMap(({ snapshot }) => snapshot ?? []);
  }

  *#refold(correction: Entry): Work {
    const reach = reachOf(correction);
    if (reach === undefined) return;
    const index = this.#inReach.findLastIndex(({ before }) => before && before.seq < reach);
    const before = this.#inReach[index]?.before;
    if (!before || correction.seq - reach > LIMITS.overallReach) throw outOfReach(correction);

    const past = { table: before, entries: this.#inReach.splice(index).map(({ current }) => current) };
    const { entries, changes } = overlay(past, correction);
    for (const { after } of changes) {
      const { command } = after.entry;
      const correctable = isClaim(command) || (!isCorrection(command) && command.type !== 'OpenTable');
      demandFit(
        correctable &&
          bodyOf(after).command.type === command.type &&
          (isGameCommand(this.rules, command) ||
            command.type === 'RevealCharacter' ||
            bodyOf(after).events.length === 0),
        'it revises what cannot be corrected',
      );
    }
    this.table = before;
    for (const current of entries) yield* this.#fold(current, correction);
  }

  *#fold(current: CurrentEntry, newest: Entry): Work {
    const { seq, tableEvents, participants } = current.entry;
    const before = this.table;
    const { events } = bodyOf(current);
    const idsFit = events
      .map((event) => this.rules.idMadeBy(event))
      .every((id) => id === undefined || parseInt(id.slice(1)) === seq);
    demandFit(idsFit, 'it makes an id that is not its own');
    this.table = yield* folding(this.rules, before, current);
    yield;
    const flaw =
      this.table.game === before.game ? undefined : this.rules.flawIn(this.table.game, before.game);
    demandFit(!flaw, flaw ?? '');
    demandFit(Object.keys(this.table.seats).length <= LIMITS.seatsPerTable, 'there are too many seats');
    demandFit(this.table.stars.length <= LIMITS.starsPerTable, 'there are too many stars');
    demandFit(
      this.table.notes === before.notes || Object.keys(this.table.notes).length <= MOST_NOTES,
      'there are too many notes',
    );
    const snapshot =
      seq % SNAPSHOT_EVERY === 0
        ? { asOf: { seq: newest.seq, id: newest.id }, table: this.table }
        : undefined;
    this.#inReach.push({ before, current, snapshot });
    const older = this.#inReach.at(-1 - LIMITS.correctionReach);
    if (older?.before && older.before.seq % SNAPSHOT_EVERY !== 0) older.before = undefined;

    const steps = events.length + tableEvents.length;
    const keys = Object.keys(participants).length + this.rules.cost.sizeOf(this.table.game);
    const copied = largestChanged(this.rules, before, this.table);
    this.largest = Math.max(this.largest, copied);
    this.work += 1 + (steps + keys) / 20 + ((1 + steps) * copied) / 500;
    yield;
  }
}
