import { createContext, use } from 'react';
import { required } from '../../shared/required.ts';

/** What the story's pane is showing. `from` is an entry that the reader has jumped to. */
export type StoryPlace = { from?: number } & (
  | { tab: 'story' | 'search' }
  | { tab: 'notes'; noteId?: string; at?: number }
  | { tab: 'sessions'; session?: number }
);

interface StoryMoves {
  show: (place: StoryPlace) => void;
  jumpTo: (seq: number) => void;
  /** Opens the timeline at an entry. */
  replayFrom: (seq: number) => void;
}

export const StoryMovesContext = createContext<StoryMoves | null>(null);

export const useStoryMoves = () => required(use(StoryMovesContext), 'shell around this');
