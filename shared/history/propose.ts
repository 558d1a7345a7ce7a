import type { AnyCommand } from '../protocol/commands.ts';
import { LIMITS } from '../protocol/limits.ts';
import { decide, isGameCommand, type Decision } from '../rules/decide.ts';
import { evolve } from '../rules/evolve.ts';
import type { GameEvent } from '../rules/events.ts';
import { isRefusal, notFound, rule, type Refusal, type Verdict } from '../rules/refusal.ts';
import { RULES_VERSION } from '../rules/versions.ts';
import { decideTable, giveHero, personAt } from '../table/decide.ts';
import type { TableEvent } from '../table/events.ts';
import { authorize, type Request } from '../table/permission.ts';
import { settleSight } from '../table/sight.ts';
import type { Table } from '../table/table.ts';
import { billingOf } from './billing.ts';
import { whyTooBulky } from './bulk.ts';
import type { Correction } from './commands.ts';
import { ENTRY_FORMAT, type Entry } from './entry.ts';
import { diceByRoller, whyOrphanDie } from './hand-dice.ts';
import { resumable } from './resumable.ts';
import { tableAfter, type Step } from './standing.ts';
import { atOnce, type Work } from './work.ts';

/** What the pure code cannot make for itself: a fresh id, the time, and a seed from the system's CSPRNG. */
export type Stamp = Pick<Entry, 'id' | 'at' | 'seed'>;

export interface Proposal<Command extends AnyCommand = AnyCommand> extends Request {
  command: Command;
  commandId?: string;
  stamp: Stamp;
}

export type PlainCommand = Exclude<AnyCommand, Correction>;

/** A correction needs the past, which `Chronicle.propose` fetches. Any other command needs only the table. */
export const isCorrection = (command: AnyCommand): command is Correction =>
  command.type === 'Undo' || command.type === 'Redo' || command.type === 'Amend' || command.type === 'Reroll';

/** All that can be checked without the rules or the past. */
export function vet(table: Table, request: Request): Verdict {
  const { command, dice } = request;
  const refusal = authorize(table, request) ?? whyOrphanDie(command, dice);
  if (refusal || !isCorrection(command)) return refusal;
  if (command.seq > table.seq) return notFound`There is no entry #${command.seq}.`;
  if (table.seq - command.seq < LIMITS.correctionReach) return undefined;
  return rule`Corrections reach back ${LIMITS.correctionReach} entries. To go further, fork the table from there.`;
}

const playerOf = (table: Table, { sender }: Request) =>
  sender.role === 'player' ? personAt(table, sender.seatId) : undefined;

/** The next entry, before anything has come of it. */
export function blankEntry(table: Table, proposal: Proposal): Entry {
  const { stamp, sender, commandId, command, force, dice } = proposal;
  return {
    format: ENTRY_FORMAT,
    seq: table.seq + 1,
    id: stamp.id,
    at: stamp.at,
    seed: stamp.seed,
    actor: playerOf(table, proposal) ?? (sender.role === 'gm' ? 'gm' : 'host'),
    commandId,
    rules: RULES_VERSION,
    command,
    force,
    dice,
    events: [],
    tableEvents: [],
    billing: {},
  };
}

/** The way of a command: authorize, decide, and give back the entry with the table that follows from it. */
export function* proposing(table: Table, proposal: Proposal<PlainCommand>): Work<Step | Refusal> {
  const outcome = vet(table, proposal) ?? (yield* decideBoth(table, proposal));
  if (isRefusal(outcome)) return outcome;
  const entry = blankEntry(table, proposal);
  entry.events = outcome.events;
  entry.tableEvents = outcome.tableEvents;
  entry.billing = billingOf(outcome, table, outcome.game);
  const after = tableAfter(table, entry, outcome.game);
  return whyTooBulky(after) ?? { entry, table: after, changes: [] };
}

export const propose = (table: Table, proposal: Proposal<PlainCommand>) => atOnce(proposing(table, proposal));

function* decideBoth(
  table: Table,
  proposal: Proposal<PlainCommand>,
): Work<(Decision & { tableEvents: TableEvent[] }) | Refusal> {
  const { command, dice, force, stamp } = proposal;
  const player = playerOf(table, proposal);
  if (!isGameCommand(command)) {
    const tableEvents = decideTable(table, command, { from: player, entryId: stamp.id, seed: stamp.seed });
    if (isRefusal(tableEvents)) return tableEvents;
    const edition = command.type === 'OpenTable' ? command.settings?.fatigue : undefined;
    const events: GameEvent[] = edition ? [{ type: 'EditionChosen', edition }] : [];
    return { events, game: events.reduce(evolve, table.game), tableEvents };
  }

  const [seq, hand] = [table.seq + 1, diceByRoller(command, dice)];
  const decision = yield* resumable((fold) =>
    decide(table.game, command, { seq, seed: stamp.seed, hand, force, fold }),
  );
  if (isRefusal(decision)) return decision;
  const { events, game } = decision;
  const [first] = events;
  if (first?.type !== 'CharacterCreated' && first?.type !== 'SheetChanged')
    return { events, game, tableEvents: [] };

  const owned = player && first.type === 'CharacterCreated' ? giveHero(table, first.characterId, player) : [];
  return isRefusal(owned) ? owned : { events, game, tableEvents: [...settleSight(table, game), ...owned] };
}
