import { createContext } from 'react';
import type { FeedEntry } from '../../connection/index.ts';

export interface Asking {
  type: 'Undo' | 'Redo' | 'Amend';
  entry: FeedEntry;
}

/** Opens the dialog for a correction. */
export const AskContext = createContext<((asking: Asking) => void) | null>(null);
