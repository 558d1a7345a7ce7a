import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { sameJson } from '../json.ts';
import { own } from '../own.ts';
import { decide, isGameCommand } from '../rules/decide.ts';
import { present } from '../rules/game.ts';
import { isRefusal, rule, stale, voice, type Refusal } from '../rules/refusal.ts';
import { RULES_VERSION } from '../rules/versions.ts';
import { evolveTable } from '../table/evolve.ts';
import { settleSight } from '../table/sight.ts';
import type { Table } from '../table/table.ts';
import { billingOf, underAliases } from './billing.ts';
import { whyTooBulky } from './bulk.ts';
import type { Correction } from './commands.ts';
import type { Account, Entry, Revision } from './entry.ts';
import { diceByRoller } from './hand-dice.ts';
import { cannotPay, intentOf, isTalk, rerollsArePaidFor, revise } from './intent.ts';
import { blankEntry, type Proposal } from './propose.ts';
import { resumable } from './resumable.ts';
import {
  accountOf,
  changeOf,
  folding,
  steppingBack,
  tableAfter,
  type Past,
  type Standing,
  type Step,
} from './standing.ts';
import { atOnce, type Work } from './work.ts';

/** Decides a vetted correction. `past` starts at the entry that it names. */
export function* correcting(table: Table, proposal: Proposal<Correction>, past: Past): Work<Step | Refusal> {
  const { command } = proposal;
  const intent = intentOf(past.standings, command, proposal);
  if (isRefusal(intent)) return intent;
  const blank = blankEntry(table, proposal);
  const revisions = isTalk(intent) ? [intent] : yield* reconsider(past, intent, blank);
  if (isRefusal(revisions)) return revisions;

  const digest = yield* digesting(revisions);
  if (command.type === 'Reroll') {
    if (!revisions.slice(0, 1).every(rerollsArePaidFor)) return cannotPay(command);
  } else if (command.confirm !== undefined && command.confirm !== digest) {
    return stale`Play has moved on, and this would now come out differently. Look at it again.`;
  }

  const step = yield* steppingBack(past, { ...blank, revisions });
  const tooBulky = whyTooBulky(step.table);
  if (tooBulky) return tooBulky;
  const tableEvents = settleSight(step.table, step.table.game);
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

/** Changes the named entry, then decides every later game command again, in order, with its own dice. */
function* reconsider(
  { table: start, standings }: Past,
  intent: Revision,
  by: Entry,
): Work<Revision[] | Refusal> {
  if (standings.some(({ entry }) => isGameCommand(entry.command) && entry.rules !== RULES_VERSION)) {
    return rule`That was played under another version of the rules. Fork the table from there instead.`;
  }
  const { entry } = present(standings[0], 'entry to correct');
  const outcome = intent.change === 'undone' ? undefined : yield* decideAgain(start, entry, intent);
  if (outcome && isRefusal(outcome)) return outcome;

  const first = { ...intent, ...outcome?.result };
  const revisions = [first];
  let table = outcome?.table ?? (yield* folding(start, { entry, revised: { revision: first, by } }));
  for (const standing of standings.slice(1)) {
    yield;
    const again =
      changeOf(standing) === 'undone'
        ? undefined
        : yield* decideAgain(table, standing.entry, accountOf(standing));
    const revision = again && revisionOf(table, standing, again);
    if (revision) revisions.push(revision);
    table =
      again && !isRefusal(again)
        ? again.table
        : yield* folding(table, revision ? { entry: standing.entry, revised: { revision, by } } : standing);
  }
  return revisions;
}

interface Decided {
  result: Pick<Account, 'events' | 'billing'>;
  table: Table;
}

/** Nothing, for what is no game command, and so stays as it is. */
function* decideAgain(table: Table, entry: Entry, account: Account): Work<Decided | Refusal | undefined> {
  const { command, force, dice, rerolls, tableEvents } = account;
  if (!isGameCommand(command)) return undefined;
  const { seq, seed } = entry;
  const hand = diceByRoller(command, dice);
  const decision = yield* resumable((fold) =>
    decide(table.game, command, { seq, seed, hand, rerolls, force, pass: 'again', fold }),
  );
  if (isRefusal(decision)) return decision;
  const { events, game } = decision;
  const after = tableAfter(table, entry, game);
  const billing = underAliases(billingOf({ events, tableEvents }, table, game), after);
  return { result: { events, billing }, table: after };
}

/** How a later entry changes, now that what came before it has. Nothing, if it comes out the same. */
function revisionOf(table: Table, standing: Standing, outcome: Decided | Refusal): Revision | undefined {
  const was = changeOf(standing);
  if (isRefusal(outcome)) {
    const nameOf = (id: string) => own(table.game.characters, id)?.sheet.name ?? 'someone';
    return was === 'dropped'
      ? undefined
      : revise(standing, 'dropped', { reason: voice(outcome.reason, nameOf) });
  }
  if (was !== 'dropped' && sameJson(outcome.result.events, accountOf(standing).events)) return undefined;
  return revise(standing, was === 'dropped' ? 'restored' : 'revised', outcome.result);
}
