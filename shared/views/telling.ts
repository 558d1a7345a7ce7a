import type { Account } from '../history/entry.ts';
import { own } from '../own.ts';
import { everyoneIn } from '../rules/mentions.ts';
import type { Viewer } from '../table/table.ts';
import { disclose, isForGmAlone, withoutNpcSheet, type Told } from './disclose.ts';
import { entryLens, seenAmong } from './lens.ts';
import { viewRoll, viewTally, workedOut } from './rolls.ts';
import type { FeedEntry } from './types.ts';
import { choicesSentence } from './wording/choices.ts';
import { gameSentence } from './wording/game.ts';
import { maySee, nameOf, showsResult, tableSentence } from './wording/table.ts';

export type Telling = Pick<FeedEntry, 'rolls' | 'characterIds' | 'notes' | 'marker' | 'secret' | 'speech'> & {
  sentences: string[];
};

const MARKERS: Partial<Record<Told['type'], Telling['marker']>> = {
  CombatStarted: 'fight',
  RoundStarted: 'round',
  SceneEnded: 'scene',
};

/** What one viewer is told of an entry's events. Nothing, if none of it is theirs to see. */
export function tell(
  { command, force, events, tableEvents, billing }: Account,
  viewer: Viewer,
): Telling | undefined {
  const lens = entryLens(billing, viewer);
  const told = (lens.isGm || tableEvents.length === 0 ? events : events.map(withoutNpcSheet(tableEvents)))
    .map((event) => disclose(event, lens))
    .filter((event) => event !== undefined);
  const seen = tableEvents.filter((event) => maySee(event, viewer, lens));
  const gameSentences = told.map((event) => gameSentence(event, lens));
  const tableSentences = seen.map((event) => tableSentence(event, lens));
  const story =
    command.type === 'OpenTable'
      ? [...tableSentences, ...gameSentences]
      : [...gameSentences, ...tableSentences];
  if (!story.some(Boolean)) return undefined;

  const telling: Telling = {
    sentences: [
      ...story,
      choicesSentence(command, lens),
      force && '(The GM forced this, and waived the rules.)',
    ].filter((sentence) => typeof sentence === 'string'),
    rolls: [],
    characterIds: seenAmong(lens, everyoneIn(...told, ...seen)),
  };
  for (const event of told) {
    telling.marker ??= MARKERS[event.type];
    if (event.type === 'DieRolled') telling.rolls.push(viewRoll(event, lens));
    if (event.type === 'PointsRolled') telling.rolls.push(viewTally(event.name, event.terms));
    if (event.type === 'PowerCast' && event.ranks) {
      telling.notes = [`Working ranks: ${workedOut(event.ranks)}`];
      if (event.saveDifficulty) telling.notes.push(`Save Difficulty: ${workedOut(event.saveDifficulty)}`);
    }
  }
  for (const event of seen) {
    if ('secret' in event) telling.secret = event.secret;
    if (event.type === 'DiceRolled' && showsResult(event, lens))
      telling.rolls.push(viewTally('roll', event.terms));
    if (event.type === 'Said') {
      const to = event.secret ? nameOf(event.to, 'GM') : undefined;
      telling.speech = { from: nameOf(event.from, 'GM'), to, words: event.text };
    }
  }
  return telling;
}

/** Whether every viewer is told just what the GM is: all that it names is seen whole, and it hides nothing else. */
export function isOpenToAll({ command, dice, events, tableEvents, billing }: Account): boolean {
  const billed = Object.values(billing);
  return (
    !dice &&
    tableEvents.length === 0 &&
    billed.length > 0 &&
    !events.some(isForGmAlone) &&
    billed.every(({ sight }) => sight === 'whole') &&
    everyoneIn(command).every((id) => own(billing, id))
  );
}
