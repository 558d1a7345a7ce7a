import type { OfType } from '../../unions.ts';
import type { Mentions } from '../messages/mentions.ts';
import { isRefusal, reasonText } from '../messages/refusal.ts';
import type { RuleSet } from '../model/rule-set.ts';
import type { HostCommand } from '../model/table-commands.ts';
import { GM, newTable, type Sender, type Table } from '../model/table.ts';
import type { Step } from './fold.ts';
import { propose, type Stamp } from './propose.ts';

function mustDo(rules: RuleSet, table: Table, sender: Sender, command: Mentions, stamp: Stamp): Step {
  const step = propose(rules, table, { sender, command, stamp });
  if (isRefusal(step)) throw new Error(`${command.type} was refused: ${reasonText(step.reason, String)}`);
  return step;
}

/** What a new table starts with: its opening, then whatever the GM is to find done already. */
export function openingSteps(
  rules: RuleSet,
  opening: Omit<OfType<HostCommand, 'OpenTable'>, 'type'>,
  done: RuleSet['demo'],
  newStamp: () => Stamp,
): Step[] {
  let step = mustDo(rules, newTable(rules), { role: 'host' }, { type: 'OpenTable', ...opening }, newStamp());
  const steps = [step];
  for (const each of done) {
    const next = typeof each === 'function' ? each(rules.characterIds(step.table.game)) : each;
    steps.push((step = mustDo(rules, step.table, GM, next, newStamp())));
  }
  return steps;
}

/** What follows the copied log of a fork or an import. */
export function retiringStep(rules: RuleSet, table: Table, origin: 'fork' | 'import', stamp: Stamp): Step {
  const command: HostCommand = { type: 'RetireSeats', origin };
  return mustDo(rules, table, { role: 'host' }, command, stamp);
}
