import { createContext, use } from 'react';
import { required } from '../../shared/required.ts';

/** What the story's pane is showing. `from` is an entry that the reader has jumped to, and `via` is what led to a note. */
export type StoryPlace = { from?: number } & (
  | { tab: 'story' | 'search' }
  | { tab: 'notes'; noteId?: string; at?: number; via?: 'story' | 'search' }
  | { tab: 'sessions'; session?: number }
);

/** The places that Back goes through from here, the nearest first. The last is the live story. */
export function wayBack(place: StoryPlace): StoryPlace[] {
  const through = (nearest: StoryPlace) => [nearest, ...wayBack(nearest)];
  if (place.from !== undefined) return through({ ...place, from: undefined });
  if (place.tab === 'notes' && place.noteId !== undefined) return through({ tab: place.via ?? 'notes' });
  return place.tab === 'story' ? [] : [{ tab: 'story' }];
}

interface StoryMoves {
  show: (place: StoryPlace) => void;
  jumpTo: (seq: number) => void;
  /** Opens the timeline at an entry. */
  replayFrom: (seq: number) => void;
}

/** Null where the story leads nowhere, as in a saved file. */
export const StoryMovesContext = createContext<StoryMoves | null>(null);

export const useStoryMoves = () => required(use(StoryMovesContext), 'shell around this');
