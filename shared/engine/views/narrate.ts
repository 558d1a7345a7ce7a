import { own } from '../../own.ts';
import { viewTally } from '../dice/tally.ts';
import type { EntryBody } from '../model/entry.ts';
import { charactersIn } from '../model/named-characters.ts';
import { isForEveryone } from '../model/notes.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { isTableCommand } from '../model/table-commands.ts';
import { withMendedTitle } from '../model/mends.ts';
import { isRetracted } from '../table/sight.ts';
import { GM, type Table, type Viewer } from '../model/table.ts';
import { maySee, showsResult, speechOf, tableSentence } from './table-sentences.ts';
import type { Narration } from '../model/view-types.ts';
import { entryViewpoint, seenAmong } from './viewpoint.ts';

/** Who is reading the log, and the table as it is now, which may have withdrawn something since. */
export interface FeedContext {
  rules: RuleSet;
  now: Table;
  viewer: Viewer;
}

/** What one viewer is told of an entry or a revision. Nothing, if none of it is theirs to see. */
export function narrate(
  { rules, now, viewer }: FeedContext,
  body: EntryBody & { seq: number },
): Narration | undefined {
  const { command, force, events, tableEvents } = body;
  if (viewer.role !== 'gm' && now.mends.secrets[body.seq] && !rollsInSecret(rules, now, body))
    return undefined;
  const viewpoint = entryViewpoint(now, body, viewer);
  const changedKind = tableEvents.flatMap((event) =>
    event.type === 'SightChanged' ? event.characterId : [],
  );
  const isHero = (id: string) => isSeenWhole(now, body, id);
  const game = rules.narrate({ command, events, changedKind, isHero }, viewpoint);
  const seen = tableEvents
    .filter((event) => maySee(event, viewer, viewpoint))
    .map((event) =>
      'noteId' in event && !viewpoint.isGm ? withMendedTitle(now.mends, event.noteId, event, viewer) : event,
    );
  const ofTable = seen.flatMap((event) => tableSentence(event, viewpoint) ?? []);
  const sentences = isTableCommand(command)
    ? [...ofTable, ...game.sentences]
    : [...game.sentences, ...ofTable];
  if (sentences.length === 0) return undefined;
  if (game.suffix) sentences.push(game.suffix);
  if (force) sentences.push('(The GM forced this, and waived the rules.)');

  const characterIds = seenAmong(viewpoint, [
    ...new Set([...game.characterIds, ...charactersIn(rules, ...seen)]),
  ]);
  const narration: Narration = {
    sentences,
    headline: isTableCommand(command) && ofTable.length > 0 ? undefined : game.headline,
    standout: game.standout,
    blows: game.blows,
    characterIds,
    rolls: game.rolls,
    notes: game.notes,
    marker: game.marker,
    secret: game.secret,
    closes: game.closes,
    routine: (game.routine && !force && ofTable.length === 0) || undefined,
  };
  if (rules.bookkeeping.includes(command.type) && game.rolls.length === 0 && !game.marker)
    narration.routine = narration.bookkeeping = true;
  if (command.type === 'StarEntry') narration.routine = true;
  for (const event of seen) {
    if ('secret' in event) narration.secret = event.secret;
    if (event.type === 'DiceRolled' && showsResult(event, viewpoint))
      narration.rolls.push(viewTally('roll', event.terms));
    if (event.type === 'Said') narration.speech = speechOf(event, viewpoint);
    if (event.type === 'Said' && event.picture) narration.picture = event.picture;
    if ('noteId' in event) {
      narration.noteId = event.noteId;
      narration.secret = !isForEveryone(event) || undefined;
      narration.routine = event.type === 'NoteWritten' || undefined;
    }
  }
  return narration;
}

export const rollsInSecret = (rules: RuleSet, now: Table, body: EntryBody & { seq: number }) =>
  rules.narrate({ ...body, changedKind: [] }, entryViewpoint(now, body, GM)).secret === true;

const isSeenWhole = (now: Table, { seq, participants }: EntryBody & { seq: number }, id: string) =>
  own(participants, id)?.sight === 'whole' && !isRetracted(now, id, seq);

/** G7: whether an entry's command hides nothing. Whom else it came to touch is no part of this, or that would tell. */
export function isOpenRequest(rules: RuleSet, now: Table, body: EntryBody & { seq: number }): boolean {
  const { command, dice, events, tableEvents } = body;
  const named = charactersIn(rules, command);
  return (
    !dice &&
    tableEvents.length === 0 &&
    named.length > 0 &&
    named.every((id) => isSeenWhole(now, body, id)) &&
    !events.some((event) => rules.isForGmAlone(event)) &&
    !now.mends.secrets[body.seq]
  );
}

/** Whether every viewer is told just what the GM is. */
export const isOpenToAll = (rules: RuleSet, now: Table, body: EntryBody & { seq: number }) =>
  Object.keys(body.participants).every((id) => isSeenWhole(now, body, id)) &&
  !('forParty' in body && body.forParty) &&
  isOpenRequest(rules, now, body);
