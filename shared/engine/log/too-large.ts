import { LIMITS } from '../../limits.ts';
import { invalid, type Refusal } from '../messages/refusal.ts';
import type { Entry } from '../model/entry.ts';
import type { Table } from '../model/table.ts';
import { chargeOf, roomOf, weighing, weightOf } from './excess.ts';
import { bodyOf, type Step } from './fold.ts';
import type { Work } from './work.ts';

/** More than a revision adds to the body that it brings back. */
const REVISION_OVERHEAD = 64;

/** G9: why a table has no room for its next entry, or for the Redo of it. An entry of the usual size always fits. */
export function whyTooLarge(
  { excess }: Table,
  entry: Entry,
  weight: number,
  ofRedo = 0,
): Refusal | undefined {
  const { account, amount } = chargeOf(entry, weight);
  if (amount === 0 && ofRedo === 0) return undefined;
  const fits =
    amount <= roomOf(excess, account) && ofRedo - LIMITS.usualEntryBytes <= roomOf(excess, 'redos');
  if (fits) return undefined;
  if (typeof entry.actor !== 'string' && amount <= roomOf({ [account]: excess[account] ?? 0 }, account))
    return invalid`The players have made too many very large changes in a row. Make this one smaller, or play on for a while and try again.`;
  return entry.actor === 'gm' && entry.revisions
    ? invalid`This table has had too many very large corrections in a row. Play on for a while, or fork it from before them.`
    : invalid`You have made too many very large changes in a row. Make this one smaller, or play on for a while and try again.`;
}

/** A Redo writes each entry as it was before the Undo, which may be longer than the Undo left it. */
export function* weighingRedo({ entry, changes }: Step): Work<number> {
  if (entry.command.type !== 'Undo') return 0;
  let weight = yield* weighing({ ...entry, revisions: [] });
  for (const { before } of changes) {
    weight += weightOf(JSON.stringify(bodyOf(before))) + REVISION_OVERHEAD;
    yield;
  }
  return weight;
}
