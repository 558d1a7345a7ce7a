import { sameJson } from '../../json.ts';
import type { Entry, Revision } from '../log/entry.ts';
import { bodyOf, changeOf, folding, tableAfter, type CurrentEntry, type Past } from '../log/fold.ts';
import { participantsOf, underAliases } from '../log/participants.ts';
import type { Work } from '../log/work.ts';
import { charactersIn } from '../named-characters.ts';
import { isRefusal, NO_SUCH_CHARACTER, reasonText, type Refusal } from '../refusal.ts';
import { isGameCommand, type RuleSet } from '../rule-set.ts';
import type { Table } from '../table/table.ts';
import { Baseline, decidingAcrossVersions } from './baseline.ts';
import { isTalk } from './intent.ts';
import { revise } from './revise.ts';

/** Changes the named entry, then decides every later game command again, in order, with its own dice. */
export function* redeciding(
  rules: RuleSet,
  intent: Revision,
  by: Entry,
  past: Past,
  baselinePast?: Past,
): Work<Revision[] | Refusal> {
  const baseline = new Baseline(rules, baselinePast);
  const revisions: Revision[] = [];
  let { table } = past;
  for (const current of past.entries) {
    const { entry } = current;
    const isNamed = entry.seq === intent.seq;
    const asked = isNamed ? { entry, revised: { revision: intent, by } } : current;
    const original = yield* baseline.next();
    let revision = isNamed ? intent : undefined;
    let after: Table | undefined;

    if (!isGameCommand(rules, entry.command)) revision = followCharacters(rules, table, current);
    else if (changeOf(asked) !== 'undone') {
      const outcome = yield* decidingAcrossVersions(
        rules,
        table,
        asked,
        original,
        isNamed && intent.change !== 'redone',
      );
      if (isRefusal(outcome)) {
        if (isNamed) return outcome;
        revision = dropped(rules, table, current, outcome);
      } else {
        const { events, game, underNewRules } = outcome;
        after = tableAfter(table, entry, game);
        const participants = underAliases(
          participantsOf(rules, { ...bodyOf(asked), events }, table, game),
          after,
        );
        const result = { events, participants, underNewRules };
        revision = isNamed ? { ...intent, ...result } : revisionOf(current, result);
      }
    }
    if (revision) revisions.push(revision);
    table =
      after ?? (yield* folding(rules, table, revision ? { entry, revised: { revision, by } } : current));
    yield;
  }
  return revisions;
}

function dropped(
  rules: RuleSet,
  { game }: Table,
  current: CurrentEntry,
  { reason }: Refusal,
): Revision | undefined {
  if (changeOf(current) === 'dropped') return undefined;
  return revise(current, 'dropped', {
    reason: reasonText(reason, (id) => rules.character(game, id)?.name ?? 'someone'),
  });
}

/** How an entry that can still happen changes. Nothing, if it comes out the same. */
function revisionOf(
  current: CurrentEntry,
  result: Pick<Revision, 'participants'> & Partial<Revision>,
): Revision | undefined {
  const was = changeOf(current);
  const body = bodyOf(current);
  if (was === 'dropped') return revise(current, 'restored', result);
  const { events = body.events, tableEvents = body.tableEvents, participants } = result;
  if (!sameJson(events, body.events) || !sameJson(tableEvents, body.tableEvents))
    return revise(current, 'revised', result);
  return sameJson(participants, body.participants)
    ? undefined
    : revise(current, was, { participants, renamed: true });
}

/**
 * An entry of the table's, such as a reveal, is never decided again. But the story tells it of the characters as
 * they now were: by their mended names, and not at all of one who no longer came to be.
 */
function followCharacters(rules: RuleSet, table: Table, current: CurrentEntry): Revision | undefined {
  const { entry } = current;
  if (entry.revisions || charactersIn(rules, ...entry.tableEvents).length === 0) return undefined;
  const participants = underAliases(
    participantsOf(rules, entry, table, table.game),
    tableAfter(table, entry, table.game),
  );
  // Words stand, whatever becomes of their speaker. Dropping and restoring them could bring back some that were withdrawn.
  if (Object.keys(participants).length === 0)
    return isTalk(entry) ? undefined : dropped(rules, table, current, NO_SUCH_CHARACTER);
  const tableEvents = entry.tableEvents.map((event) =>
    'characterIds' in event
      ? { ...event, characterIds: event.characterIds.filter((id) => id in participants) }
      : event,
  );
  return revisionOf(current, { tableEvents, participants });
}
