import type { FeedEntry, RollView, TableView } from '../../client/connection/index.ts';
import { listed } from '../../shared/english.ts';
import { listedNames } from '../../shared/names.ts';
import { inMessages, plain, shortened } from './markdown.ts';

// With the headline, these fit in one message even if every character must be escaped.
const LONGEST_STEPS = 400;
const LONGEST_DICE = 200;
const LONGEST_NAMES = 400;

/** Of what concerns the table and not the game, such as seats and settings, only these are part of the story. */
const TOLD: FeedEntry['type'][] = ['RevealCharacter', 'RevealNote'];

const isStruck = ({ undone, dropped }: FeedEntry) => undone || dropped;

export function isWorthPosting(entry: FeedEntry, withTalk: boolean): boolean {
  const { type, kind, speech, routine, bookkeeping, secret } = entry;
  if (routine || bookkeeping || secret || isStruck(entry)) return false;
  if (type === 'Say') return withTalk || speech?.voicedBy !== undefined;
  return kind !== 'table' || TOLD.includes(type);
}

/** "Attack 17 + 9 = 26". Of an NPC's roll, a spectator has no numbers. */
function describeRoll({ name, label = name, die, bonus = 0, total }: RollView): string[] {
  if (die === undefined || total === undefined) return [];
  return [
    bonus ? `${label} ${die} ${bonus < 0 ? '−' : '+'} ${Math.abs(bonus)} = ${total}` : `${label} ${total}`,
  ];
}

/** An entry as one message, or several for a long speech. */
export function messagesFor(entry: FeedEntry): string[] {
  const { seq, type, kind, by, headline, text, speech, rolls, change } = entry;
  const title = plain(headline.trim());
  if (isStruck(entry))
    return [
      kind === 'talk'
        ? `-# ${title}`
        : `~~${title}~~\n-# #${seq} is ${entry.undone ? 'taken back' : 'dropped'}.`,
    ];
  if (type === 'Narrate')
    return inMessages(
      entry.picture ? `${text}\n(The picture is at the table.)` : text,
      (words) => `>>> ${words}`,
    );
  if (speech) {
    // A hero can be given any name, so their words say whose they are.
    const player = speech.voicedBy !== undefined && by !== 'gm' ? ` (${speech.voicedBy})` : '';
    return inMessages(speech.words, (words) => `**${plain(speech.from + player)}:** ${words}`);
  }
  const steps = text === headline ? '' : plain(shortened(text, LONGEST_STEPS));
  const dice = kind === 'talk' ? '' : plain(shortened(rolls.flatMap(describeRoll).join(', '), LONGEST_DICE));
  const smallPrint = [`#${seq}${change ? ', corrected' : ''}`, steps, dice && `🎲 ${dice}`].filter(Boolean);
  return [`${kind === 'correction' ? `↩ ${title}` : `**${title}**`}\n-# ${smallPrint.join(' · ')}`];
}

/** Whose turn it is, in a fight. A hidden character's is the GM's. */
export function turnMessages({ combat, turn, characters, seats }: TableView): string[] {
  if (!combat || !turn) return [];
  const acting = turn.acting.flatMap((id) => characters[id] ?? []);
  const players = acting.map(({ id, control }) => {
    const heroId = control?.controllerId ?? id;
    return Object.values(seats).find(({ characterIds }) => characterIds.includes(heroId))?.name ?? 'the GM';
  });
  const names = plain(shortened(listedNames(acting.map(({ name }) => name)), LONGEST_NAMES));
  const whose = names
    ? `**${names} to act** (${plain(shortened(listed([...new Set(players)]), LONGEST_NAMES))})`
    : '**The GM’s move**';
  return [`⏳ Round ${combat.round}: ${whose}`];
}
