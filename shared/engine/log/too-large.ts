import { LIMITS } from '../../limits.ts';
import { invalid, type Refusal } from '../messages/refusal.ts';
import type { Table } from '../model/table.ts';
import { chargeOf, roomOf, weighing, weightOf } from './excess.ts';
import { bodyOf, type Step } from './fold.ts';
import type { Work } from './work.ts';

/** More than a revision adds to the body that it brings back. */
const REVISION_OVERHEAD = 64;

/** G9: why `before` has no room for the step that follows it. An entry of the usual size always fits. */
export function* whyTooLarge({ excess }: Table, step: Step): Work<Refusal | undefined> {
  const { entry } = step;
  const { account, amount } = chargeOf(entry, yield* weighing(entry));
  const fits =
    amount <= roomOf(excess, account) &&
    (entry.command.type !== 'Undo' ||
      (yield* weighingRedo(step)) - LIMITS.usualEntryBytes <= roomOf(excess, 'redos'));
  if (fits) return undefined;
  if (typeof entry.actor !== 'string' && amount <= roomOf({ [account]: excess[account] ?? 0 }, account))
    return invalid`The players have made too many very large changes in a row. Make this one smaller, or play on for a while and try again.`;
  return entry.actor === 'gm' && entry.revisions
    ? invalid`This table has had too many very large corrections in a row. Play on for a while, or fork it from before them.`
    : invalid`You have made too many very large changes in a row. Make this one smaller, or play on for a while and try again.`;
}

/** A Redo writes each entry as it was before the Undo, which may be longer than the Undo left it. */
function* weighingRedo({ entry, changes }: Step): Work<number> {
  let weight = yield* weighing({ ...entry, revisions: [] });
  for (const { before } of changes) {
    weight += weightOf(JSON.stringify(bodyOf(before))) + REVISION_OVERHEAD;
    yield;
  }
  return weight;
}
