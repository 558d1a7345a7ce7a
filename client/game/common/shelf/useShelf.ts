import { use } from 'react';
import { memoized } from '../../../../shared/memoized.ts';
import { ScreensContext, type Shelf } from '../../../table/index.ts';
import { SHELF, type ShelfEntry } from './entries.ts';

const entriesOf = memoized(({ type, rows, Fields }: Shelf) =>
  rows.map(({ sheet, ...words }): ShelfEntry => ({
    ...words,
    name: sheet.name,
    kind: 'other',
    type,
    levels: [0, 0],
    sheetFor: () => sheet,
    Fields,
  })),
);

/** All that is on the shelf, with what the topics add. */
export const useShelf = (): ShelfEntry[] => [
  ...SHELF,
  ...use(ScreensContext).flatMap(({ shelf }) => (shelf ? entriesOf(shelf) : [])),
];
