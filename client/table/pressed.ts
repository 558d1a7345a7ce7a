import { createContext, use } from 'react';
import { required } from '../../shared/required.ts';

interface Pressed {
  /** Whoever was last pressed, on the map or in a list, for as long as they are in sight. */
  pressedId: string | undefined;
  /** Opens a character's panel, or with no one closes it. It never changes. */
  press: (characterId: string | undefined) => void;
}

export const PressedContext = createContext<Pressed | null>(null);

export const usePressed = () => required(use(PressedContext), 'shell around this');
