import type { OfType } from '../unions.ts';
import { LIMITS } from '../protocol/limits.ts';
import { isGameCommand } from '../rules/decide.ts';
import type { HandDice, Reroll } from '../rules/dice/schemas.ts';
import type { GameEvent } from '../rules/events.ts';
import { characterOf, present, type Game } from '../rules/game.ts';
import { invalid, isRefusal, notFound, rule, stale, type Refusal, type Verdict } from '../rules/refusal.ts';
import type { Request } from '../table/permission.ts';
import type { Correction } from './commands.ts';
import type { Account, Revision } from './entry.ts';
import { amendDice, diceByRoller } from './hand-dice.ts';
import { accountOf, changeOf, isStruck, type Standing } from './standing.ts';

export type RerollCommand = OfType<Correction, 'Reroll'>;

/** Talk can be struck out, and nothing depends on it. */
export const isTalk = ({ command }: Account) => command.type === 'Say' || command.type === 'RollDice';

export function revise(
  standing: Standing,
  change: Revision['change'],
  over: Partial<Revision> = {},
): Revision {
  const { command, force, dice, rerolls, events, tableEvents, billing } = accountOf(standing);
  return {
    seq: standing.entry.seq,
    change,
    command,
    force,
    dice,
    rerolls,
    events,
    tableEvents,
    billing,
    ...over,
  };
}

/** What a correction asks of the entry that it names, which is the first of `standings`. */
export function intentOf(standings: Standing[], command: Correction, request: Request): Revision | Refusal {
  const named = present(standings[0], 'entry to correct');
  if (command.type === 'Reroll') return rerollIntent(named, standings.slice(1), command, request.dice);

  const { seq } = command;
  const account = accountOf(named);
  if (!isGameCommand(account.command) && !isTalk(account)) {
    return rule`#${seq} belongs to the table, not the game. Seats, reveals and corrections are changed by new commands.`;
  }
  const isUndone = changeOf(named) === 'undone';
  if (command.type === 'Redo') return isUndone ? revise(named, 'redone') : stale`#${seq} is not undone.`;
  if (isUndone) return stale`#${seq} is undone already. Redo brings it back.`;
  if (command.type === 'Undo') return revise(named, 'undone');

  if (isTalk(account)) return rule`Talk and plain rolls cannot be amended, only struck out.`;
  if (command.command.type !== account.command.type) {
    return invalid`#${seq} is a ${account.command.type}, and can be amended only by another.`;
  }
  const dice = amendDice(command, account.dice, request.dice);
  // Each set was within the limit, but an entry that held more could not be read back.
  if (Object.keys(dice ?? {}).length > LIMITS.handDicePerCommand) {
    return invalid`With those that #${seq} keeps, that is more than ${LIMITS.handDicePerCommand} physical dice.`;
  }
  return revise(named, 'amended', { command: command.command, force: request.force ?? account.force, dice });
}

const rollOf = ({ events }: Account, { characterId, name, nth }: Reroll) =>
  events
    .filter((event) => event.type === 'DieRolled')
    .find((roll) => roll.characterId === characterId && roll.name === name && roll.nth === nth);

/** Checks them all, since re-rolling an earlier die could take the point that a later one was bought with. */
export const rerollsArePaidFor = (account: Account) =>
  (account.rerolls ?? []).map((reroll) => rollOf(account, reroll)).every((roll) => !roll || roll.rerolled);

export const cannotPay = ({ characterId: id }: RerollCommand) =>
  rule`${{ id }} needs a Conviction point, and may spend only one a round.`;

export const isPlay = (standing: Standing) => isGameCommand(standing.entry.command) && !isStruck(standing);

/** Without one of these in an entry, whoever has no point after it had none at any die in it. */
const TAKES_CONVICTION: GameEvent['type'][] = ['ConvictionSpent', 'CharacterAdjusted', 'SheetChanged'];

/** G9: the refusals of a re-roll that need only the entry that it names, and the latest game entry that stands. */
export function whyHopeless(
  game: Game,
  named: Standing,
  latest: Standing | undefined,
  command: RerollCommand,
): Verdict {
  const { seq, characterId } = command;
  if (!latest || latest.entry.seq < seq) {
    const intent = rerollIntent(named, [], command);
    return isRefusal(intent) && intent.code === 'not-found' ? intent : takenBack(seq);
  }
  const intent = rerollIntent(named, latest.entry.seq > seq ? [latest] : [], command);
  if (isRefusal(intent)) return intent;
  const hadAny = accountOf(named).events.some(({ type }) => TAKES_CONVICTION.includes(type));
  return hadAny || characterOf(game, characterId).conviction > 0 ? undefined : cannotPay(command);
}

const takenBack = (seq: number) => stale`#${seq} has been taken back.`;

/** N1 */
function rerollIntent(
  named: Standing,
  later: Standing[],
  command: RerollCommand,
  dice?: HandDice,
): Revision | Refusal {
  const { seq, characterId, roll: name, nth = 0 } = command;
  const account = accountOf(named);
  const rolled = rollOf(account, { characterId, name, nth });
  if (!rolled) return notFound`${{ id: characterId }} made no such roll in #${seq}.`;
  if (isStruck(named)) return takenBack(seq);
  if (later.some(isPlay))
    return rule`Play has moved on. A die can be re-rolled only until the next game entry.`;
  if (rolled.rerolled) return rule`That die has been re-rolled already.`;

  const hand = diceByRoller(command, dice);
  const [die] = [hand?.[`reroll:${characterId}`] ?? hand?.[`${name}:${characterId}`]].flat();
  return revise(named, 'rerolled', {
    rerolls: [{ characterId, name, nth, die }, ...(account.rerolls ?? [])],
  });
}
