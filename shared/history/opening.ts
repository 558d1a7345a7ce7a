import { isRefusal, voice } from '../rules/refusal.ts';
import type { NewTableRequest } from '../protocol/http.ts';
import { demoCommands } from '../table/demo.ts';
import { NEW_TABLE, type Sender, type Table } from '../table/table.ts';
import type { Entry } from './entry.ts';
import { propose, type PlainCommand, type Stamp } from './propose.ts';
import type { Step } from './standing.ts';

function mustDo(table: Table, sender: Sender, command: PlainCommand, stamp: Stamp): Step {
  const step = propose(table, { sender, command, stamp });
  if (isRefusal(step)) throw new Error(`${command.type} was refused: ${voice(step.reason, String)}`);
  return step;
}

/** The entries that a new table starts with. */
export function openingEntries({ name, demo, settings }: NewTableRequest, newStamp: () => Stamp): Entry[] {
  let step = mustDo(NEW_TABLE, { role: 'host' }, { type: 'OpenTable', name, settings }, newStamp());
  const entries = [step.entry];
  for (const command of demo ? demoCommands(step.table.seq + 1) : []) {
    step = mustDo(step.table, { role: 'gm' }, command, newStamp());
    entries.push(step.entry);
  }
  return entries;
}

/** The entry that follows the copied log of a fork or an import. */
export const retiringEntry = (table: Table, origin: 'fork' | 'import', stamp: Stamp): Entry =>
  mustDo(table, { role: 'host' }, { type: 'RetireSeats', origin }, stamp).entry;
