import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { required } from '../../required.ts';
import { isTalk, type Revision } from '../model/entry.ts';
import { weighing } from '../log/excess.ts';
import { steppingBack, type Past, type Step } from '../log/fold.ts';
import { blankEntry, type Proposal } from '../log/propose.ts';
import { weighingRedo, whyTooLarge } from '../log/too-large.ts';
import { atOnce, type Work } from '../log/work.ts';
import { isRefusal, stale, type Refusal } from '../messages/refusal.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { evolveTable } from '../table/reducers.ts';
import type { Table } from '../model/table.ts';
import { isClaim, type Correction } from '../model/corrections.ts';
import { intentOf } from './intent.ts';
import { MendedNames, mendsOfSight } from './mends.ts';
import { redeciding } from './redecide.ts';
import { settlingSight } from './retractions.ts';
import { markedIfUnnoticed } from './unnoticed.ts';

/**
 * Decides a correction that `checkRequest` has passed. `past` starts at the first entry that it changes.
 * So does `baseline`, if that entry was played under older rules.
 */
export function* correcting(
  rules: RuleSet,
  table: Table,
  proposal: Proposal<Correction>,
  past: Past,
  baseline?: Past,
): Work<Step | Refusal> {
  const { command } = proposal;
  const intent = intentOf(rules, past.entries, command, proposal);
  if (isRefusal(intent)) return intent;
  const blank = blankEntry(rules, table, proposal);
  const names = new MendedNames(rules, table);
  const watch = command.type === 'Amend' ? names.watch : undefined;
  // A player's take-back changes no other entry. None that they were told of depends on it, and a secret one stands (G7).
  const isTakeBack = proposal.sender.role === 'player' && !isClaim(command);
  const decided =
    isTalk(intent) || isTakeBack
      ? [intent]
      : yield* redeciding(rules, intent, blank, { past, baseline, watch });
  if (isRefusal(decided)) return decided;
  const revisions: Revision[] = [];
  for (const revision of decided) {
    const before = required(past.entries[revision.seq - past.table.seq - 1], 'entry to revise');
    revisions.push(
      revision.seq === intent.seq ? revision : markedIfUnnoticed(rules, table, before, revision, blank),
    );
    yield;
  }
  if (
    !isClaim(command) &&
    !isTakeBack &&
    (yield* digesting(revisions)) !== command.confirm &&
    command.confirm !== undefined
  )
    return stale`Play has moved on, and this would now come out differently. Look at it again.`;

  const step = yield* steppingBack(rules, past, { ...blank, revisions });
  const ofRedo = isTakeBack ? 0 : yield* weighingRedo(step);
  const tooLarge = whyTooLarge(table, step.entry, yield* weighing(step.entry), ofRedo);
  if (tooLarge) return tooLarge;
  const tableEvents = [
    ...(yield* settlingSight(rules, step, intent.seq)),
    ...step.changes.flatMap((change) => mendsOfSight(rules, table, past, step.table, change)),
    ...names.found,
  ];
  return {
    ...step,
    entry: { ...step.entry, tableEvents },
    table: tableEvents.reduce(evolveTable, step.table),
  };
}

/** Each is worked out in turns along with its correction, so that a preview finds it ready. */
const digests = new WeakMap<readonly Revision[], string>();

function* digesting(revisions: readonly Revision[]): Work<string> {
  const hash = sha256.create();
  for (const { seq, change, events } of revisions) {
    hash.update(utf8ToBytes(JSON.stringify([seq, change, events])));
    yield;
  }
  const digest = bytesToHex(hash.digest()).slice(0, 32);
  digests.set(revisions, digest);
  return digest;
}

/** Stands for a correction's result, so that the GM's confirmation can name the preview that they saw. */
export const digestOf = (revisions: readonly Revision[]) =>
  digests.get(revisions) ?? atOnce(digesting(revisions));
