import { listed, stopped } from '../../english.ts';
import { listedNames } from '../../names.ts';
import type { OfType } from '../../unions.ts';
import { writeTerms } from '../dice/tally.ts';
import { totalOf } from '../dice/terms.ts';
import { subjectsOf } from '../messages/mentions.ts';
import { mayRead } from '../model/notes.ts';
import type { TableEvent } from '../model/table-events.ts';
import type { Person } from '../model/person.ts';
import { asPlayerName } from '../model/seat-names.ts';
import type { Viewer } from '../model/table.ts';
import type { EntryView, Viewpoint } from '../model/view-types.ts';
import { allWho, ifSeen } from './viewpoint.ts';

export const nameOf = (person: Person | undefined, gm = 'The GM') =>
  person ? asPlayerName(person.name) : gm;

type DiceRolled = OfType<TableEvent, 'DiceRolled'>;

export const showsResult = ({ blind }: DiceRolled, viewpoint: Viewpoint) => viewpoint.isGm || !blind;

/** The players who may see a whisper, a secret roll or a note that is not for everyone, besides the GM. */
export function privyTo(event: TableEvent): string[] {
  if ('noteId' in event) return event.readers?.map(({ seatId }) => seatId) ?? [];
  if ((event.type !== 'Said' && event.type !== 'DiceRolled') || !event.secret) return [];
  return [event.from, event.to].flatMap((person) => person?.seatId ?? []);
}

export function maySee(event: TableEvent, viewer: Viewer, viewpoint: Viewpoint): boolean {
  if (viewer.role === 'gm') return true;
  if (event.type === 'SeatAskedFor' || event.type === 'StarsChanged') return false;
  if (event.type === 'SeatRequestAnswered') return event.granted;
  if ('secret' in event && event.secret)
    return viewer.role === 'player' && privyTo(event).includes(viewer.seatId);
  if ('noteId' in event) return mayRead(viewer, event);
  // A hidden NPC who speaks is heard, and not named.
  return event.type === 'Said' || subjectsOf(event).every((id) => viewpoint.sight(id) !== 'hidden');
}

function diceSentence(event: DiceRolled, viewpoint: Viewpoint): string {
  const { from, to, secret, blind, terms, label } = event;
  const audience = blind ? ' for the GM alone' : secret ? ` in secret${to ? `, for ${nameOf(to)}` : ''}` : '';
  const result = showsResult(event, viewpoint) ? `: ${totalOf(terms)}` : '';
  return `${nameOf(from)} rolls ${writeTerms(terms)}${label ? ` (${label})` : ''}${audience}${result}.`;
}

export function speechOf(
  event: OfType<TableEvent, 'Said'>,
  viewpoint: Viewpoint,
): NonNullable<EntryView['speech']> {
  const { from, to, secret, text: words, characterId, as } = event;
  const speaker = characterId === undefined ? as : speakerName(viewpoint, characterId);
  return {
    // A hero's name must not pass for the GM, any more than a seat's.
    from: speaker === undefined ? nameOf(from, 'GM') : from ? asPlayerName(speaker) : speaker,
    to: secret ? nameOf(to, 'GM') : undefined,
    words,
    voicedBy: speaker === undefined ? undefined : nameOf(from, 'GM'),
    characterId: ifSeen(viewpoint, characterId),
  };
}

const speakerName = (viewpoint: Viewpoint, id: string) =>
  viewpoint.sight(id) === 'hidden' ? 'Someone' : viewpoint.name(id);

function saidSentence(event: OfType<TableEvent, 'Said'>, viewpoint: Viewpoint): string {
  const { from, to, secret, text, isNarration } = event;
  if (isNarration) return secret ? `For ${nameOf(to, 'the GM')} alone: ${text}` : text;
  const speech = speechOf(event, viewpoint);
  const speaker = speech.voicedBy === undefined ? nameOf(from) : speech.from;
  return `${speaker}${secret ? ` whispers to ${nameOf(to, 'the GM')}` : ''}: ${text}`;
}

/** G7: a player is not told who else was given a note. */
const readersOf = (readers: Person[] | undefined, { isGm }: Viewpoint) =>
  isGm ? listed((readers ?? []).map((reader) => nameOf(reader))) : 'you';

export function tableSentence(event: TableEvent, viewpoint: Viewpoint): string | undefined {
  switch (event.type) {
    case 'TableOpened':
      return stopped(`The GM opens ${event.name}`);
    case 'SettingsChanged': {
      const { name, handDice, lockedSheets } = event;
      const changes = [
        handDice === undefined ? '' : `${handDice ? 'allows' : 'stops'} physical dice`,
        lockedSheets === undefined ? '' : `${lockedSheets ? 'locks' : 'unlocks'} the sheets`,
        name === undefined ? '' : `names the table ${name}`,
      ];
      return stopped(`The GM ${listed(changes.filter(Boolean))}`);
    }
    case 'SeatTaken':
      return `${event.player.name} takes a seat.`;
    case 'SeatRemoved':
      return `The GM removes ${event.player.name}'s seat.`;
    case 'SeatAskedFor':
      return `Someone asks for ${event.player.name}'s seat back.`;
    case 'SeatRequestAnswered':
      return event.granted
        ? `The GM gives ${event.player.name} their seat back.`
        : `The GM refuses a request for ${event.player.name}'s seat.`;
    case 'SeatsRetired':
      return `The table is ${event.origin === 'fork' ? 'forked' : 'imported'} here. Its heroes are free to claim.`;
    case 'LinkReset': {
      const { link } = event;
      return `The GM resets ${typeof link === 'string' ? `the ${link === 'gm' ? 'GM' : link}` : `${link.name}'s`} link.`;
    }
    case 'OwnerChanged':
      return `${event.player?.name ?? 'No one'} now plays ${viewpoint.name(event.characterId)}.`;
    case 'SightChanged':
    case 'HeroRetracted':
    case 'HeroReinstated':
    case 'NameMended':
    case 'ArrivalMended':
    case 'SecrecyMended':
      return undefined;
    case 'Revealed':
      return `${allWho(viewpoint, event, 'appear')}.`;
    case 'Hidden':
      return `The GM hides ${listedNames(event.characterIds.map((id) => viewpoint.name(id)))}.`;
    case 'NoteWritten':
      return `${nameOf(event.from)} ${event.previous === undefined ? 'writes' : 'writes in'} “${event.title}”.`;
    case 'NoteRevealed':
      return event.readers
        ? `The GM hands “${event.title}” to ${readersOf(event.readers, viewpoint)}.`
        : `The GM hands out “${event.title}”.`;
    case 'NoteReturned':
      return `The GM gives “${event.title}” back to ${readersOf(event.readers, viewpoint)}.`;
    case 'NoteHidden':
      return `The GM puts away “${event.title}”.`;
    case 'NoteRemoved':
      return `${nameOf(event.from)} removes “${event.title}”.`;
    case 'StarsChanged':
      return `The GM ${event.starred ? 'stars' : 'takes the star from'} ${listed(event.seqs.map((seq) => `#${seq}`))}.`;
    case 'Said':
      return saidSentence(event, viewpoint);
    case 'DiceRolled':
      return diceSentence(event, viewpoint);
  }
}
