import type { FeedEntry, Recording, TableView } from '../../../shared/game/client.ts';
import { patched } from '../../connection/patch.ts';

/** Gives the table and its story as they stood at any entry of a recording. */
export function momentsOf({ frames }: Pick<Recording, 'frames'>) {
  // Each state shares with the one before all that did not change, so holding every one costs little.
  let last = {};
  const states = frames.map(({ patch }) => (last = patched(last, patch)) as TableView);

  return (seq: number) => {
    const played = frames.filter((frame, index) => index === 0 || frame.seq <= seq);
    const story = new Map<number, FeedEntry>();
    for (const { entries, gone = [] } of played) {
      for (const entry of entries) story.set(entry.seq, entry as FeedEntry);
      for (const each of gone) story.delete(each);
    }
    const entries = [...story.values()].sort((one, other) => one.seq - other.seq);
    return { seq, state: states[played.length - 1] as TableView, entries };
  };
}
