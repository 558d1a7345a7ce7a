import { sameJson } from '../../json.ts';
import { isTalk, type Entry, type Revision } from '../model/entry.ts';
import { bodyOf, changeOf, folding, tableAfter, type CurrentEntry, type Past } from '../log/fold.ts';
import { participantsOf, underAliases } from '../log/participants.ts';
import type { Work } from '../log/work.ts';
import { charactersIn } from '../model/named-characters.ts';
import { isRefusal, NO_SUCH_CHARACTER, reasonText, type Refusal } from '../messages/refusal.ts';
import { isGameCommand, type Decision, type RuleSet } from '../model/rule-set.ts';
import { withArrivals } from '../table/sight.ts';
import type { Table } from '../model/table.ts';
import { Baseline, decidingAcrossVersions, firstPlayed } from './baseline.ts';
import { ClockDice } from './clock-dice.ts';
import type { Correction } from '../model/corrections.ts';
import { revisedNotices } from './lapsed-claims.ts';
import { revise } from './revise.ts';

interface Stretch {
  past: Past;
  baseline?: Past;
  /** Hears of each entry as it stood, with the table before it and after it as they will be. */
  watch?: (current: CurrentEntry, before: Table, after: Table) => void;
}

/** Changes the named entry, then decides every later game command again, in order, with its own dice. */
export function* redeciding(
  rules: RuleSet,
  intent: Revision,
  by: Entry,
  { past, baseline: baselinePast, watch }: Stretch,
): Work<Revision[] | Refusal> {
  const baseline = new Baseline(rules, baselinePast);
  const clockDice = new ClockDice(rules);
  yield* clockDice.gathering(past, intent);
  const revised: CurrentEntry[] = [];
  let { table } = past;
  for (const [index, current] of past.entries.entries()) {
    const { entry } = current;
    const as = (revision?: Revision) => (revision ? { entry, revised: { revision, by } } : current);
    const isNamed = entry.seq === intent.seq;
    let next = as(isNamed ? intent : undefined);
    const original = yield* baseline.next();
    let game: object | undefined;

    if (!isGameCommand(rules, entry.command))
      next = isNamed ? next : as(followCharacters(rules, table, current));
    else if (changeOf(next) !== 'undone') {
      const outcome = yield* decidingAcrossVersions(
        rules,
        table,
        next,
        original,
        isNamed && intent.change !== 'redone',
        {
          clockDice: clockDice.waiting,
          standing: bodyOf(current).events,
          later: () => gameEntriesFrom(rules, past.entries, index + 1),
        },
      );
      if (isRefusal(outcome)) {
        if (isNamed) return outcome;
        next = as(dropped(rules, table, current, outcome));
      } else {
        // An entry that only moves the clock on can still be given a physical die.
        if (outcome.refused && isNamed && !sameJson(intent.command, bodyOf(current).command))
          return outcome.refused;
        ({ game } = outcome);
        const result = resultOf(rules, table, next, outcome);
        clockDice.settle(next, outcome.events, rules.clockOf(table.game));
        next = as(isNamed ? { ...intent, ...result } : revisionOf(current, result));
      }
    }
    const after = game ? tableAfter(rules, table, next, game) : yield* folding(rules, table, next);
    watch?.(current, table, after);
    revised.push(next);
    table = after;
    yield;
  }

  const revisions = revised.flatMap(({ revised: latest }) =>
    latest?.by === by ? { ...latest.revision, clockDice: clockDice.recordsOf(latest.revision.seq) } : [],
  );
  const notices = revisedNotices(rules, by.command as Correction, past.entries, revised, clockDice);
  return [...revisions, ...notices].sort((one, other) => one.seq - other.seq);
}

function* gameEntriesFrom(rules: RuleSet, entries: readonly CurrentEntry[], index: number) {
  for (let current; (current = entries[index++]);) {
    const { entry, revised } = current;
    const undoneBy = changeOf(current) === 'undone' ? revised?.by.seq : undefined;
    if (isGameCommand(rules, entry.command)) yield { ...firstPlayed(rules, entry), seq: entry.seq, undoneBy };
  }
}

/** The parts of an entry that follow from deciding it. */
function resultOf(
  rules: RuleSet,
  table: Table,
  asked: CurrentEntry,
  { events, game, refused, underNewRules }: Decision & Pick<Revision, 'underNewRules'>,
) {
  const tableEvents = withArrivals(rules, table, bodyOf(asked).tableEvents, events);
  const participants = underAliases(
    participantsOf(rules, { events, tableEvents }, table, game),
    table,
    bodyOf(asked),
  );
  return {
    events,
    tableEvents,
    participants,
    underNewRules,
    reason: refused && wordsOf(rules, table, refused),
  };
}

const wordsOf = (rules: RuleSet, { game }: Table, { reason }: Refusal) =>
  reasonText(reason, (id) => rules.character(game, id)?.name ?? 'someone');

function dropped(
  rules: RuleSet,
  table: Table,
  current: CurrentEntry,
  refusal: Refusal,
): Revision | undefined {
  const reason = wordsOf(rules, table, refusal);
  return changeOf(current) === 'dropped'
    ? withReason(current, reason)
    : revise(current, 'dropped', { reason });
}

/** Nothing else about an entry changes, but the reason that the GM is given for it may. */
const withReason = (current: CurrentEntry, reason: string | undefined) =>
  reason === current.revised?.revision.reason
    ? undefined
    : revise(current, changeOf(current), { reason, quiet: true });

/** How an entry that can still happen changes. Nothing, if it comes out the same. */
function revisionOf(
  current: CurrentEntry,
  result: Pick<Revision, 'participants'> & Partial<Revision>,
): Revision | undefined {
  const was = changeOf(current);
  const body = bodyOf(current);
  if (was === 'dropped') return revise(current, 'restored', result);
  const { events = body.events, tableEvents = body.tableEvents, participants, reason } = result;
  if (!sameJson(events, body.events) || !sameJson(tableEvents, body.tableEvents))
    return revise(current, 'revised', result);
  return sameJson(participants, body.participants)
    ? withReason(current, reason)
    : revise(current, was, { participants, reason, renamed: true });
}

/**
 * An entry of the table's, such as a reveal, is never decided again. But the story tells it of the characters as
 * they now were: by their mended names, and not at all of one who no longer came to be.
 */
function followCharacters(rules: RuleSet, table: Table, current: CurrentEntry): Revision | undefined {
  const { entry } = current;
  const named = entry.revisions ? [] : charactersIn(rules, ...entry.tableEvents);
  if (named.length === 0) return undefined;
  // Words stand, whatever becomes of their speaker. Dropping and restoring them could bring back some that were withdrawn.
  if (!named.some((id) => rules.character(table.game, id)))
    return isTalk(entry) ? undefined : dropped(rules, table, current, NO_SUCH_CHARACTER);
  const isReveal = entry.command.type === 'RevealCharacter';
  const events = isReveal ? rules.reveal(table.game, named, entry.events) : [];
  const game = events.reduce(rules.evolve, table.game);
  const participants = underAliases(
    participantsOf(rules, { ...entry, events }, table, game),
    table,
    bodyOf(current),
  );
  const tableEvents = entry.tableEvents.map((event) =>
    'characterIds' in event
      ? { ...event, characterIds: event.characterIds.filter((id) => id in participants) }
      : event,
  );
  return revisionOf(current, { events, tableEvents, participants });
}
