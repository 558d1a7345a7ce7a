import type { TableView } from '../connection/index.ts';

const BY_NUMBER = new Intl.Collator('en', { numeric: true });

const sorted = <Value>(byId: Record<string, Value>) =>
  Object.fromEntries(Object.entries(byId).sort(([one], [other]) => BY_NUMBER.compare(one, other)));

/**
 * The view with its characters and effects in the order in which they were made, which their ids tell.
 * A patch adds whoever is revealed or brought back at the end, so each screen would have an order of its own.
 */
export const inStoryOrder = (view: TableView): TableView => ({
  ...view,
  characters: sorted(view.characters),
  effects: sorted(view.effects),
});
