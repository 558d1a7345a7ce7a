import type { Entry } from '../model/entry.ts';
import type { Viewer } from '../model/table.ts';
import type { Narration } from '../model/view-types.ts';
import { nameOf } from './table-sentences.ts';

const speakerOf = ({ actor }: Entry) => (typeof actor === 'string' ? undefined : actor);

/** Once talk is struck out, only its speaker and the GM are sent its words. */
export const mayReadWithdrawn = (entry: Entry, viewer: Viewer) =>
  viewer.role === 'gm' || (viewer.role === 'player' && viewer.seatId === speakerOf(entry)?.seatId);

/** What everyone else who saw it is told in its place. */
export function narrateWithdrawn(entry: Entry, { secret }: Narration): Narration {
  const what = entry.command.type === 'RollDice' ? 'roll is' : 'words are';
  return {
    sentences: [`${nameOf(speakerOf(entry))}'s ${what} withdrawn.`],
    rolls: [],
    characterIds: [],
    secret,
  };
}
