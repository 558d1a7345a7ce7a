import { use } from 'react';
import { memoized } from '../../../../shared/memoized.ts';
import { ScreensContext, type Shelf } from '../../../table/index.ts';
import { fetchPart } from '../../../ui/index.ts';
import { SHELF, type ShelfEntry } from './entries.ts';

const entriesOf = memoized(async ({ type, load }: Shelf) => {
  const { rows, Fields } = await fetchPart(load);
  return rows.map(({ sheet, ...words }): ShelfEntry => ({
    ...words,
    name: sheet.name,
    kind: 'other',
    type,
    levels: [0, 0],
    sheetFor: () => sheet,
    Fields,
  }));
});

/** All that is on the shelf. It suspends until what the topics add is loaded. */
export function useShelf(): ShelfEntry[] {
  const entries = [...SHELF];
  for (const { shelf } of use(ScreensContext)) if (shelf) entries.push(...use(entriesOf(shelf)));
  return entries;
}
