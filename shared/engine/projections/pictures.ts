import type { TableHistory } from '../history/history.ts';
import { bodyOf } from '../log/fold.ts';
import { mayRead } from '../model/notes.ts';
import { SPECTATOR, type Table, type Viewer } from '../model/table.ts';
import { forReplay } from '../table/sight.ts';
import { viewingEntry } from '../views/feed.ts';
import { tableViewpoint } from '../views/viewpoint.ts';
import { ProjectionReader, type EntryProjection } from './entries.ts';

const PICTURES: EntryProjection<string> = {
  name: 'pictures',
  *valueOf(context, current) {
    const mayHaveOne = bodyOf(current).command.type === 'Narrate';
    return mayHaveOne ? (yield* viewingEntry(context, current))?.picture : undefined;
  },
};

/** The pictures that a viewer is shown in entries `from` to `upTo`, as those stand now. */
export async function picturesInStory(
  history: TableHistory,
  now: Table,
  viewer: Viewer,
  { from = 1, upTo = now.seq } = {},
): Promise<Set<string>> {
  const ids = new Set<string>();
  for await (const page of new ProjectionReader(history, now, PICTURES, viewer).read(from, upTo, 'forwards'))
    for (const { value } of page) ids.add(value);
  return ids;
}

/** G7: whether a viewer's state shows a picture. It reads nothing of the log. */
export const isPictureOnShow = (rules: TableHistory['rules'], table: Table, viewer: Viewer, id: string) =>
  viewer.role === 'gm' ||
  rules.showsPicture(table.game, id, tableViewpoint(rules, table, SPECTATOR)) ||
  Object.values(table.notes).some((note) => note.picture === id && mayRead(viewer, note));

/** G7: whether entry `at` shows a viewer a picture, or the game did then. A note's counts only while it is on show. */
export async function wasPictureShown(
  history: TableHistory,
  now: Table,
  viewer: Viewer,
  id: string,
  at: number,
): Promise<boolean> {
  if ((await picturesInStory(history, now, viewer, { from: at, upTo: at })).has(id)) return true;
  if (at === now.seq) return false;
  const then = forReplay(await history.tableAt(at), now);
  return isPictureOnShow(history.rules, { ...then, notes: {} }, viewer, id);
}
