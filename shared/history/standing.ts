import { evolve } from '../rules/evolve.ts';
import type { Game } from '../rules/game.ts';
import { evolveTable } from '../table/evolve.ts';
import type { Table } from '../table/table.ts';
import { aliasesAfter } from './aliases.ts';
import { bulkAfter } from './bulk.ts';
import type { Account, Entry, Revision } from './entry.ts';
import { UnfitEntry } from './unreadable.ts';
import { atOnce, type Work } from './work.ts';

/** An entry as it stands, with the latest correction that touched it. */
export interface Standing {
  entry: Entry;
  revised?: { revision: Revision; by: Pick<Entry, 'seq' | 'id'> };
}

export const accountOf = ({ entry, revised }: Standing): Account => revised?.revision ?? entry;

export const changeOf = ({ revised }: Standing) => revised?.revision.change;

export const isStruck = (standing: Standing) =>
  changeOf(standing) === 'undone' || changeOf(standing) === 'dropped';

/** The earliest entry that a correction changed. Nothing, for any other entry. */
export const reachOf = (entry: Entry) => entry.revisions?.[0]?.seq;

export const revisionsBy = ({ seq, id, revisions = [] }: Entry) =>
  revisions.map((revision) => ({ revision, by: { seq, id } }));

/** G5: the table after one entry. A struck entry's table events stay, since only the game is undone. */
export function* folding(table: Table, standing: Standing): Work<Table> {
  const { entry } = standing;
  try {
    let { game } = table;
    for (const event of isStruck(standing) ? [] : accountOf(standing).events) {
      const before = game;
      game = evolve(game, event);
      if (game !== before) yield;
    }
    table = withGame(table, entry, game);
    for (const event of entry.tableEvents) {
      table = evolveTable(table, event);
      yield;
    }
    return table;
  } catch (error) {
    throw new UnfitEntry(entry.seq, error);
  }
}

export const fold = (table: Table, standing: Standing) => atOnce(folding(table, standing));

const withGame = (table: Table, entry: Entry, game: Game): Table => ({
  ...table,
  seq: entry.seq,
  bulk: bulkAfter(table, entry),
  aliases: aliasesAfter(table, entry),
  game,
});

/** The rest of a fold, for a game that has the entry's events in it already. */
export const tableAfter = (table: Table, entry: Entry, game: Game): Table =>
  entry.tableEvents.reduce(evolveTable, withGame(table, entry, game));

/** A stretch of the log as it stands, up to the newest entry, and the table just before it. */
export interface Past {
  table: Table;
  standings: Standing[];
}

/** One entry added to a table: all that a node needs to tell its sockets. */
export interface Step {
  entry: Entry;
  table: Table;
  /** The earlier entries that it changed. */
  changes: { before: Standing; after: Standing }[];
}

export const stepForward = (table: Table, entry: Entry): Step => ({
  entry,
  table: fold(table, { entry }),
  changes: [],
});

export const outOfReach = ({ seq }: Entry) =>
  new UnfitEntry(seq, new Error('it corrects an entry that is out of reach'));

/** The past with a correction's revisions laid over it. `past` starts no later than the correction reaches. */
export function overlay({ table, standings }: Past, correction: Entry) {
  const revised = [...standings];
  const changes = revisionsBy(correction).map((latest) => {
    const index = latest.revision.seq - table.seq - 1;
    const before = standings[index];
    if (!before) throw outOfReach(correction);
    const after = (revised[index] = { entry: before.entry, revised: latest });
    return { before, after };
  });
  return { standings: revised, changes };
}

/** Folds a correction: the same reducers, from before the entry that it names, over the revised events. */
export function* steppingBack(past: Past, entry: Entry): Work<Step> {
  const { standings, changes } = overlay(past, entry);
  let { table } = past;
  for (const standing of [...standings, { entry }]) {
    table = yield* folding(table, standing);
    yield;
  }
  return { entry, table, changes };
}
