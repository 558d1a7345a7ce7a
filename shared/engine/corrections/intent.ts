import { LIMITS } from '../../limits.ts';
import { required } from '../../required.ts';
import type { OfType } from '../../unions.ts';
import type { HandDice } from '../dice/entry-dice.ts';
import { amendDice, diceByRoller } from '../dice/hand-dice.ts';
import type { EntryBody, Revision } from '../log/entry.ts';
import { bodyOf, changeOf, isStruck, type CurrentEntry } from '../log/fold.ts';
import { invalid, isRefusal, notFound, rule, stale, type Refusal } from '../refusal.ts';
import { isGameCommand, type RuleSet } from '../rule-set.ts';
import type { Request } from '../table/permission.ts';
import type { Correction } from './commands.ts';

export type RerollCommand = OfType<Correction, 'Reroll'>;

/** Talk can be struck out, and nothing depends on it. */
export const isTalk = ({ command }: EntryBody) => command.type === 'Say' || command.type === 'RollDice';

export function revise(
  current: CurrentEntry,
  change: Revision['change'],
  over: Partial<Revision> = {},
): Revision {
  const { command, force, dice, rerolls, events, tableEvents, participants } = bodyOf(current);
  return {
    seq: current.entry.seq,
    change,
    command,
    force,
    dice,
    rerolls,
    events,
    tableEvents,
    participants,
    ...over,
  };
}

/** What a correction asks of the entry that it names, which is the first of `entries`. */
export function intentOf(
  rules: RuleSet,
  entries: CurrentEntry[],
  command: Correction,
  request: Request,
): Revision | Refusal {
  const named = required(entries[0], 'entry to correct');
  if (command.type === 'Reroll') return rerollIntent(rules, named, entries.slice(1), command, request.dice);

  const { seq } = command;
  const body = bodyOf(named);
  if (!isGameCommand(rules, body.command) && !isTalk(body)) {
    return rule`#${seq} belongs to the table, not the game. Seats, reveals and corrections are changed by new commands.`;
  }
  const isUndone = changeOf(named) === 'undone';
  if (command.type === 'Redo') return isUndone ? revise(named, 'redone') : stale`#${seq} is not undone.`;
  if (isUndone) return stale`#${seq} is undone already. Redo brings it back.`;
  if (command.type === 'Undo') return revise(named, 'undone');

  if (isTalk(body)) return rule`Talk and plain rolls cannot be amended, only struck out.`;
  if (command.command.type !== body.command.type) {
    return invalid`#${seq} is a ${body.command.type}, and can be amended only by another.`;
  }
  const dice = amendDice(command, body.dice, request.dice);
  // Each set was within the limit, but an entry that held more could not be read back.
  if (Object.keys(dice ?? {}).length > LIMITS.handDicePerCommand) {
    return invalid`With those that #${seq} keeps, that is more than ${LIMITS.handDicePerCommand} physical dice.`;
  }
  return revise(named, 'amended', { command: command.command, force: request.force ?? body.force, dice });
}

/** Checks them all, since re-rolling an earlier die could take what a later one was bought with. */
export const rerollsArePaidFor = ({ reroll }: RuleSet, { rerolls = [], events }: EntryBody) =>
  rerolls.every((die) => reroll.find(events, die)?.isRerolled !== false);

export const isActiveGameEntry = (rules: RuleSet, current: CurrentEntry) =>
  isGameCommand(rules, current.entry.command) && !isStruck(current);

/** G9: the refusals of a re-roll that need only the entry that it names, and the latest game entry that stands. */
export function precheckReroll(
  rules: RuleSet,
  game: object,
  named: CurrentEntry,
  latest: CurrentEntry | undefined,
  command: RerollCommand,
): Refusal | undefined {
  const { seq, characterId } = command;
  if (!latest || latest.entry.seq < seq) {
    const intent = rerollIntent(rules, named, [], command);
    return isRefusal(intent) && intent.code === 'not-found' ? intent : takenBack(seq);
  }
  const intent = rerollIntent(rules, named, latest.entry.seq > seq ? [latest] : [], command);
  if (isRefusal(intent)) return intent;
  return rules.reroll.cannotPay(game, bodyOf(named).events, characterId)
    ? rules.reroll.unpaid(characterId)
    : undefined;
}

const takenBack = (seq: number) => stale`#${seq} has been taken back.`;

/** A die can be re-rolled once, and only until the next game entry. */
function rerollIntent(
  rules: RuleSet,
  named: CurrentEntry,
  later: CurrentEntry[],
  command: RerollCommand,
  dice?: HandDice,
): Revision | Refusal {
  const { seq, characterId, roll: name, nth = 0 } = command;
  const body = bodyOf(named);
  const rolled = rules.reroll.find(body.events, { characterId, name, nth });
  if (!rolled) return notFound`${{ id: characterId }} made no such roll in #${seq}.`;
  if (isStruck(named)) return takenBack(seq);
  if (later.some((each) => isActiveGameEntry(rules, each)))
    return rule`Play has moved on. A die can be re-rolled only until the next game entry.`;
  if (rolled.isRerolled) return rule`That die has been re-rolled already.`;

  const hand = diceByRoller(command, dice);
  const [die] = [hand?.[`reroll:${characterId}`] ?? hand?.[`${name}:${characterId}`]].flat();
  return revise(named, 'rerolled', {
    rerolls: [{ characterId, name, nth, die: die ?? undefined }, ...(body.rerolls ?? [])],
  });
}
