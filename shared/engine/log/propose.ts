import { isCorrection } from '../model/corrections.ts';
import { diceByRoller, whyOrphanDie } from '../dice/hand-dice.ts';
import { subjectsOf, type Mentions } from '../messages/mentions.ts';
import { charactersIn } from '../model/named-characters.ts';
import { isRefusal, notFound, type Refusal } from '../messages/refusal.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { isTableCommand, type HostCommand, type TableCommand } from '../model/table-commands.ts';
import { decideTable, giveHero } from '../table/decide.ts';
import { personAt } from '../table/seats.ts';
import { authorize, ownedBy, type Request } from '../table/permission.ts';
import type { Person } from '../model/person.ts';
import { hiddenAt, revealArrivals, settleSight } from '../table/sight.ts';
import type { Table } from '../model/table.ts';
import { ENTRY_FORMAT, type Entry } from '../model/entry.ts';
import { weightOf } from './excess.ts';
import { tableAfter, type Step } from './fold.ts';
import { checkEntry } from './formats.ts';
import { participantsOf } from './participants.ts';
import { whyTooLarge } from './too-large.ts';

/** What the pure code cannot make for itself: a fresh id, the time, and a seed from the system's CSPRNG. */
export type Stamp = Pick<Entry, 'id' | 'at' | 'seed'>;

export interface Proposal<Command extends Mentions = Mentions> extends Request<Command> {
  commandId?: string;
  stamp: Stamp;
}

/** All that can be checked without deciding, and without the past. */
export function checkRequest(rules: RuleSet, table: Table, request: Request): Refusal | undefined {
  const { command, dice } = request;
  const refusal = authorize(rules, table, request) ?? whyOrphanDie(command, dice);
  if (refusal || !isCorrection(command)) return refusal;
  return command.seq > table.seq ? notFound`There is no entry #${command.seq}.` : undefined;
}

const playerOf = (table: Table, { sender }: Request) =>
  sender.role === 'player' ? personAt(table, sender.seatId) : undefined;

/** The next entry, before anything has come of it. */
export function blankEntry(rules: RuleSet, table: Table, proposal: Proposal): Entry {
  const { stamp, sender, commandId, command, force, dice } = proposal;
  return {
    format: ENTRY_FORMAT,
    seq: table.seq + 1,
    id: stamp.id,
    at: stamp.at,
    seed: stamp.seed,
    actor: playerOf(table, proposal) ?? (sender.role === 'gm' ? 'gm' : 'host'),
    commandId,
    game: table.seq === 0 ? rules.name : undefined,
    rules: rules.version,
    command,
    force,
    dice,
    events: [],
    tableEvents: [],
    participants: {},
  };
}

/** The way of any command but a correction: authorize, decide, and give back the entry with the table that follows. */
export function propose<Command extends Mentions>(
  rules: RuleSet,
  table: Table,
  proposal: Proposal<Command>,
  fold = rules.evolve,
): Step | Refusal {
  const refusal = checkRequest(rules, table, proposal);
  if (refusal) return refusal;
  const entry = blankEntry(rules, table, proposal);
  const player = playerOf(table, proposal);
  const game = isTableCommand(proposal.command)
    ? decideForTable(rules, table, entry, proposal.command, player)
    : decideForGame(rules, table, entry, fold, player);
  if (isRefusal(game)) return game;
  entry.participants = participantsOf(rules, entry, table, game.after);
  const json = JSON.stringify(entry);
  const weight = weightOf(json);
  const tooLarge = whyTooLarge(table, entry, weight);
  if (tooLarge) return tooLarge;
  checkEntry(rules, entry);
  return { entry, json, table: tableAfter(rules, table, { entry }, game.after, weight), changes: [] };
}

/** Fills in the entry's events, and gives the game after them. */
function decideForTable(
  rules: RuleSet,
  table: Table,
  entry: Entry,
  command: TableCommand | HostCommand,
  from?: Person,
): { after: object } | Refusal {
  const tableEvents = decideTable(rules, table, command, { from, entryId: entry.id, seed: entry.seed });
  if (isRefusal(tableEvents)) return tableEvents;
  entry.tableEvents = tableEvents;
  if (command.type === 'OpenTable') entry.events = rules.open(command.settings ?? {});
  if (command.type === 'RevealCharacter') entry.events = rules.reveal(table.game, subjectsOf(command));
  return { after: entry.events.reduce(rules.evolve, table.game) };
}

/** The same, for a command of the game. A hero whom a player makes is theirs. */
function decideForGame(
  rules: RuleSet,
  table: Table,
  entry: Entry,
  fold: RuleSet['evolve'],
  player?: Person,
): { after: object } | Refusal {
  const { seq, seed, force } = entry;
  const command = (entry.command = rules.prepare(
    table.game,
    entry.command,
    player && ownedBy(table, player.seatId),
  ));
  const hand = diceByRoller(command, entry.dice);
  const [byPlayer, isHidden] = [player !== undefined, hiddenAt(rules, table)];
  const decision = rules.decide(table.game, command, { seq, seed, hand, force, byPlayer, isHidden, fold });
  if (isRefusal(decision)) return decision;
  const { events, game } = decision;
  const named = charactersIn(rules, ...events);
  const made = named.find((id) => !rules.character(table.game, id) && rules.character(game, id)?.isHero);
  const owned = player && made !== undefined ? giveHero(rules, table, made, player) : [];
  if (isRefusal(owned)) return owned;
  entry.clock = rules.clockOf(table.game);
  entry.events = events;
  entry.tableEvents = [
    ...settleSight(rules, { sight: table.sight, game }, named),
    ...revealArrivals(rules, table, events),
    ...owned,
  ];
  return { after: game };
}
