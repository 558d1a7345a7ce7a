import { memoized } from '../../shared/memoized.ts';
import type { TableView } from '../connection/index.ts';

const BY_NUMBER = new Intl.Collator('en', { numeric: true });

/** An id tells only which entry made it, so those of one entry go by name. */
function sorted<Value>(byId: Record<string, Value>, nameOf: (value: Value) => string) {
  const keyed = Object.entries(byId).map(([id, value]) => ({
    id,
    value,
    key: `${id.replace(/-.*/, '')} ${nameOf(value)} ${id}`,
  }));
  keyed.sort((one, other) => BY_NUMBER.compare(one.key, other.key));
  return Object.fromEntries(keyed.map(({ id, value }) => [id, value]));
}

const charactersInOrder = memoized((all: TableView['characters']) => sorted(all, ({ name }) => name));
const effectsInOrder = memoized((all: TableView['effects']) => sorted(all, ({ powerName }) => powerName));

/**
 * The view with its characters and effects in the order in which they were made.
 * A patch adds whoever is revealed or brought back at the end, so each screen would have an order of its own.
 */
export const inStoryOrder = (view: TableView): TableView => ({
  ...view,
  characters: charactersInOrder(view.characters),
  effects: effectsInOrder(view.effects),
});
