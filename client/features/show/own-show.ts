import { nanoid } from 'nanoid';
import { observable } from '../../browser/observable.ts';

export interface OwnShow {
  id: string;
  /** The entries to play, in order. Each is one that the whole table may see. */
  stops: number[];
}

/** What the GM is playing for everyone from this page. */
export const ownShow = observable<OwnShow | undefined>(undefined);

export const startShow = (stops: number[]) => ownShow.set({ id: nanoid(8), stops });
