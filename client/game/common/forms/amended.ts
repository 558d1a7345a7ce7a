import { createContext } from 'react';
import type { Mentions } from '../../../../shared/engine/client.ts';
import type { RollView } from '../../../connection/index.ts';

/** The entry that a form is amending, if it is: what was asked then, and the dice that it rolled. */
export const AmendedEntry = createContext<{ command: Mentions; rolls: readonly RollView[] } | null>(null);
