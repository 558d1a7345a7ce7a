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
import type { Archive } from './archive.ts';
import { billingOf, underAliases } from './billing.ts';
import { whyTooBulky } from './bulk.ts';
import type { Correction } from './commands.ts';
import type { Account, Entry, Revision } from './entry.ts';
import { diceByRoller } from './hand-dice.ts';
import { intentOf, isTalk, rerollsArePaidFor, revise } from './intent.ts';
import { blankEntry, type Proposal } from './propose.ts';
import {
  accountOf,
  changeOf,
  fold,
  stepBack,
  tableAfter,
  type Past,
  type Standing,
  type Step,
} from './standing.ts';

/** Decides a vetted correction. `past` starts at the entry that it names. */
export async function correct(
  table: Table,
  proposal: Proposal<Correction>,
  past: Past,
  giveWay: Archive['giveWay'],
): Promise<Step | Refusal> {
  const { command } = proposal;
  const intent = intentOf(past.standings, command, proposal);
  if (isRefusal(intent)) return intent;
  const blank = blankEntry(table, proposal);
  const revisions = isTalk(intent) ? [intent] : await reconsider(past, intent, blank, giveWay);
  if (isRefusal(revisions)) return revisions;

  if (command.type === 'Reroll') {
    if (!revisions.slice(0, 1).every(rerollsArePaidFor)) {
      return rule`${{ id: command.characterId }} needs a Conviction point, and may spend only one a round.`;
    }
  } else if (command.confirm !== undefined && command.confirm !== digestOf(revisions)) {
    return stale`Play has moved on, and this would now come out differently. Look at it again.`;
  }

  const step = stepBack(past, { ...blank, revisions });
  const tooBulky = whyTooBulky(step.table);
  if (tooBulky) return tooBulky;
  const tableEvents = settleSight(step.table, step.table.game);
  return {
    ...step,
    entry: { ...step.entry, tableEvents },
    table: tableEvents.reduce(evolveTable, step.table),
  };
}

/** Stands for a correction's result, so that the GM's confirmation can name the preview that they saw. */
export const digestOf = (revisions: readonly Revision[]) =>
  bytesToHex(
    sha256(utf8ToBytes(JSON.stringify(revisions.map(({ seq, change, events }) => [seq, change, events])))),
  ).slice(0, 32);

/** Changes the named entry, then decides every later game command again, in order, with its own dice. */
async function reconsider(
  { table: start, standings }: Past,
  intent: Revision,
  by: Entry,
  giveWay: Archive['giveWay'],
): Promise<Revision[] | Refusal> {
  if (standings.some(({ entry }) => isGameCommand(entry.command) && entry.rules !== RULES_VERSION)) {
    return rule`That was played under another version of the rules. Fork the table from there instead.`;
  }
  const { entry } = present(standings[0], 'entry to correct');
  const outcome = intent.change === 'undone' ? {} : decideAgain(start, entry, intent);
  if (isRefusal(outcome)) return outcome;

  const first = { ...intent, ...outcome };
  const revisions = [first];
  let table = fold(start, { entry, revised: { revision: first, by } });
  for (const standing of standings.slice(1)) {
    await giveWay();
    const revision = revisionOf(table, standing);
    if (revision) revisions.push(revision);
    table = fold(table, revision ? { entry: standing.entry, revised: { revision, by } } : standing);
  }
  return revisions;
}

function decideAgain(
  table: Table,
  entry: Entry,
  account: Account,
): Pick<Account, 'events' | 'billing'> | Refusal {
  const { command, force, dice, rerolls, tableEvents } = account;
  if (!isGameCommand(command)) return { events: account.events, billing: account.billing };
  const { seq, seed } = entry;
  const hand = diceByRoller(command, dice);
  const decision = decide(table.game, command, { seq, seed, hand, rerolls, force, pass: 'again' });
  if (isRefusal(decision)) return decision;
  const { events, game } = decision;
  const billing = billingOf({ events, tableEvents }, table, game);
  return { events, billing: underAliases(billing, tableAfter(table, entry, game)) };
}

/** How a later entry changes, now that what came before it has. Nothing, if it comes out the same. */
function revisionOf(table: Table, standing: Standing): Revision | undefined {
  const was = changeOf(standing);
  if (was === 'undone') return undefined;
  const account = accountOf(standing);
  const outcome = decideAgain(table, standing.entry, account);
  if (isRefusal(outcome)) {
    const nameOf = (id: string) => own(table.game.characters, id)?.sheet.name ?? 'someone';
    return was === 'dropped'
      ? undefined
      : revise(standing, 'dropped', { reason: voice(outcome.reason, nameOf) });
  }
  if (was !== 'dropped' && sameJson(outcome.events, account.events)) return undefined;
  return revise(standing, was === 'dropped' ? 'restored' : 'revised', outcome);
}
