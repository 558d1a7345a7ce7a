import { isGameCommand, type RuleSet } from '../model/rule-set.ts';
import { evolveTable } from '../table/reducers.ts';
import type { Table } from '../model/table.ts';
import type { Entry, Revision } from '../model/entry.ts';
import { excessAfter, weigh, weighing } from './excess.ts';
import { aliasesAfter } from './participants.ts';
import { UnfitEntry } from './unreadable.ts';
import { atOnce, type Work } from './work.ts';

/** An entry as it stands, with the latest correction that touched it. */
export interface CurrentEntry {
  entry: Entry;
  revised?: { revision: Revision; by: Pick<Entry, 'seq' | 'id'> };
}

export const bodyOf = ({ entry, revised }: CurrentEntry): Entry | Revision => revised?.revision ?? entry;

export const changeOf = ({ revised }: CurrentEntry) => revised?.revision.change;

export const isStruck = (current: CurrentEntry) =>
  changeOf(current) === 'undone' || changeOf(current) === 'dropped';

/** The earliest entry that a correction changed. Nothing, for any other entry. */
export const reachOf = (entry: Entry) => entry.revisions?.[0]?.seq;

export const revisionsBy = ({ seq, id, revisions = [] }: Entry) =>
  revisions.map((revision) => ({ revision, by: { seq, id } }));

/** G5: the table after one entry. A struck entry's table events stay, since only the game is undone. */
export function* folding(rules: RuleSet, table: Table, current: CurrentEntry): Work<Table> {
  const { entry } = current;
  try {
    let { game } = table;
    for (const event of isStruck(current) ? [] : bodyOf(current).events) {
      const before = game;
      game = rules.evolve(game, event);
      if (game !== before) yield;
    }
    table = withGame(table, current, game, yield* weighing(entry));
    for (const event of tableEventsOf(rules, current)) {
      table = evolveTable(table, event);
      yield;
    }
    return table;
  } catch (error) {
    throw new UnfitEntry(entry.seq, error);
  }
}

export const fold = (rules: RuleSet, table: Table, current: CurrentEntry) =>
  atOnce(folding(rules, table, current));

/** Who arrives in sight is as a game entry now stands. What the table itself did is never revised, only told anew. */
const tableEventsOf = (rules: RuleSet, { entry, revised }: CurrentEntry) =>
  (revised && isGameCommand(rules, entry.command) ? revised.revision : entry).tableEvents;

function withGame(table: Table, current: CurrentEntry, game: object, weight: number): Table {
  const { entry } = current;
  const next = { ...table };
  next.seq = entry.seq;
  next.excess = excessAfter(table.excess, entry, weight);
  next.reach = Math.max(table.reach, entry.seq - (reachOf(entry) ?? entry.seq));
  if (entry.rules !== table.rules.version) next.rules = { version: entry.rules, since: entry.seq };
  next.aliases = aliasesAfter(table, bodyOf(current));
  next.game = game;
  return next;
}

/** The rest of a fold, for a game that has the entry's events in it already. The entry is no correction. */
export const tableAfter = (
  rules: RuleSet,
  table: Table,
  current: CurrentEntry,
  game: object,
  weight = weigh(current.entry),
): Table => tableEventsOf(rules, current).reduce(evolveTable, withGame(table, current, game, weight));

/** A stretch of the log as it stands, up to the newest entry, and the table just before it. */
export interface Past {
  table: Table;
  entries: CurrentEntry[];
}

/** One entry added to a table: all that a node needs to tell its sockets. */
export interface Step {
  entry: Entry;
  /** The entry as it will be stored, if it was just made and is no correction. */
  json?: string;
  table: Table;
  /** The earlier entries that it changed. */
  changes: { before: CurrentEntry; after: CurrentEntry }[];
}

export const outOfReach = ({ seq }: Entry) =>
  new UnfitEntry(seq, new Error('it corrects an entry that is out of reach'));

/** The past with a correction's revisions laid over it. `past` starts no later than the correction reaches. */
export function overlay({ table, entries }: Past, correction: Entry) {
  const revised = [...entries];
  const changes = revisionsBy(correction).map((latest) => {
    const index = latest.revision.seq - table.seq - 1;
    const before = entries[index];
    if (!before) throw outOfReach(correction);
    const after = (revised[index] = { entry: before.entry, revised: latest });
    return { before, after };
  });
  return { entries: revised, changes };
}

/** Folds a correction: the same reducers, from before the entry that it names, over the revised events. */
export function* steppingBack(rules: RuleSet, past: Past, entry: Entry): Work<Step> {
  const { entries, changes } = overlay(past, entry);
  let { table } = past;
  for (const current of [...entries, { entry }]) {
    table = yield* folding(rules, table, current);
    yield;
  }
  return { entry, table, changes };
}
