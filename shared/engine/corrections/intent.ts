import { LIMITS } from '../../limits.ts';
import { required } from '../../required.ts';
import { amendDice } from '../dice/hand-dice.ts';
import { isTalk, type Revision } from '../model/entry.ts';
import { bodyOf, changeOf, type CurrentEntry } from '../log/fold.ts';
import { invalid, rule, stale, type Refusal } from '../messages/refusal.ts';
import { isGameCommand, type RuleSet } from '../model/rule-set.ts';
import type { Request } from '../table/permission.ts';
import { claimIntent, reviewIntent } from './claims.ts';
import { isClaim, type Correction } from '../model/corrections.ts';
import { revise } from './revise.ts';

/** What a correction asks of the first of `entries`: the entry that it names, or the one that a named claim changed. */
export function intentOf(
  rules: RuleSet,
  entries: CurrentEntry[],
  command: Correction,
  request: Request,
): Revision | Refusal {
  const named = required(entries[0], 'entry to correct');
  if (isClaim(command)) return claimIntent(rules, named, entries.slice(1), command, request.dice);

  const { seq } = command;
  if (seq !== named.entry.seq)
    return reviewIntent(named, required(entries[seq - named.entry.seq], 'claim'), command);
  const body = bodyOf(named);
  if (!isGameCommand(rules, body.command) && !isTalk(body)) {
    return rule`#${seq} belongs to the table, not the game. Seats, reveals, notes and corrections are changed by new commands.`;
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
