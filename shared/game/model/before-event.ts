import { original } from 'immer';
import { required } from '../../required.ts';
import type { Game } from './game.ts';

/** The game before this event. Searching the draft would wrap all that it passes, at many times the cost. */
export const before = (draft: Game) => required(original<object>(draft), 'draft') as Game;

/** A lasting power in the draft, to change. */
export const draftEffect = (draft: Game, id: string) =>
  required(
    draft.effects[before(draft).effects.findIndex((effect) => effect.id === id)],
    'such lasting power',
  );
