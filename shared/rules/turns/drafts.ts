import { original } from 'immer';
import { present, type Game } from '../game.ts';

/** The game before this event. Searching the draft would wrap all that it passes, at many times the cost. */
export const before = (draft: Game) => present(original(draft), 'draft');
