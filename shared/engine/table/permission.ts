import { own } from '../../own.ts';
import type { Correction } from '../model/corrections.ts';
import type { HandDice } from '../dice/entry-dice.ts';
import { rollerOf } from '../dice/hand-dice.ts';
import { subjectsOf, type Mentions } from '../messages/mentions.ts';
import { charactersIn } from '../model/named-characters.ts';
import { forbidden, NO_SUCH_CHARACTER, type Refusal } from '../messages/refusal.ts';
import type { RuleSet, WhoMay } from '../model/rule-set.ts';
import type { TableCommand } from '../model/table-commands.ts';
import { sightOf } from './sight.ts';
import { heroesOf, playerOfHero, type Sender, type Table } from '../model/table.ts';

const OWN_COMMANDS: Record<(TableCommand | Correction)['type'], WhoMay> = {
  Say: 'owner',
  WriteNote: 'player',
  RemoveNote: 'player',
  RollDice: 'player',
  ClaimCharacter: 'player',
  Reroll: 'owner',
  Stunt: 'owner',
  AssignCharacter: 'gm',
  Narrate: 'gm',
  RevealNote: 'gm',
  HideNote: 'gm',
  ReturnNote: 'gm',
  RevealCharacter: 'gm',
  HideCharacter: 'gm',
  RemoveSeat: 'gm',
  AnswerSeatRequest: 'gm',
  ResetLink: 'gm',
  ChangeSettings: 'gm',
  StarEntry: 'gm',
  Undo: 'gm',
  Redo: 'gm',
  Amend: 'gm',
};

export const whoMay = (rules: RuleSet, type: string): WhoMay =>
  // `history/take-back.ts` says which entries a player may undo.
  type === 'Undo' && rules.bookkeeping.some((each) => whoMay(rules, each) !== 'gm')
    ? 'player'
    : (own(rules.whoMay, type) ?? own(OWN_COMMANDS, type) ?? 'gm');

export interface Request<Command extends Mentions = Mentions> {
  sender: Sender;
  command: Command;
  dice?: HandDice;
  force?: boolean;
}

/** Visibility first, then ownership. The rules come after both, and never ask again. */
export function authorize(rules: RuleSet, table: Table, request: Request): Refusal | undefined {
  const { sender, command } = request;
  if (sender.role === 'spectator') return forbidden`Spectators only watch. Ask the GM for an invite to play.`;
  const isPlayer = sender.role === 'player';
  const isVisible = (id: string) =>
    isPlayer ? sightOf(rules, table, id) !== 'hidden' : rules.character(table.game, id);
  if (!charactersIn(rules, command).every(isVisible)) return NO_SUCH_CHARACTER;
  return isPlayer ? whyNotThisPlayer(rules, table, sender.seatId, request) : undefined;
}

export const ownedBy =
  (table: Table, seatId: string) =>
  (id = '') =>
    playerOfHero(table, id) === seatId;

/** Why a seat does not play everyone whom a command is for. */
export function whyNotPlayedBy(
  rules: RuleSet,
  table: Table,
  seatId: string,
  command: Mentions,
): Refusal | undefined {
  const owns = ownedBy(table, seatId);
  const plays = (id: string) => owns(id) || owns(rules.controllerOf(table.game, id, command.type));
  const id = subjectsOf(command).find((each) => !plays(each));
  return id === undefined ? undefined : forbidden`${{ id }} is not yours to play.`;
}

function whyNotThisPlayer(
  rules: RuleSet,
  table: Table,
  seatId: string,
  { command, dice = {}, force }: Request,
): Refusal | undefined {
  const seat = own(table.seats, seatId);
  if (!seat) return forbidden`Your seat has been removed from this table.`;
  const who = whoMay(rules, command.type);
  if (who === 'gm') return forbidden`Only the GM can do that.`;
  const owns = ownedBy(table, seatId);
  const notTheirs = who === 'owner' ? whyNotPlayedBy(rules, table, seatId, command) : undefined;
  if (notTheirs) return notTheirs;
  if (force) return forbidden`Only the GM can waive the rules.`;

  const given = Object.keys(dice);
  if (given.length && !table.handDice)
    return forbidden`The server rolls the dice here. The GM can allow physical dice.`;
  // G7: a known face would tell of the numbers of someone who is played but not seen whole.
  // Another player's hero keeps their own dice, or whoever controlled them could fail their saves for them.
  const rollsFor = (id = '') =>
    owns(id) ||
    (sightOf(rules, table, id) === 'whole' &&
      !own(table.owners, id) &&
      owns(rules.controllerOf(table.game, id, command.type)));
  if (!given.every((key) => rollsFor(rollerOf(key, command))))
    return forbidden`You can give dice only for your own heroes.`;
  return rules.authorize(table.game, command, {
    lockedSheets: table.lockedSheets,
    hasHero: () => heroesOf(rules, table, seatId).length > 0,
    owns,
    made: (each) => seat.made?.includes(each) ?? false,
    seesWhole: (each) => sightOf(rules, table, each) === 'whole',
  });
}
