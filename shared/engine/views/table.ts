import { sameJson } from '../../json.ts';
import type { Mentions } from '../messages/mentions.ts';
import { mayRead } from '../model/notes.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { mendedName, withMendedTitle } from '../model/mends.ts';
import { asPlayerName } from '../model/seat-names.ts';
import { forReplay, sightOf } from '../table/sight.ts';
import { heroesOf, type Table, type Viewer } from '../model/table.ts';
import type { SeatingView } from '../model/view-types.ts';
import { tableViewpoint } from './viewpoint.ts';

/** A table and one audience's view of it. */
export interface Viewed<View> {
  table: Table;
  view: SeatingView & View;
}

/**
 * G7: the state as one audience may see it. Players and spectators all get the same.
 * Given that audience's `earlier` view, it reuses what has not changed, which makes the patch cheap to find.
 */
export function viewTable<View extends { settings: object }>(
  rules: RuleSet<object, Mentions, Mentions, View>,
  table: Table,
  viewer: Viewer,
  earlier?: Viewed<View>,
): SeatingView & View {
  const { game, handDice, lockedSheets } = table;
  const seated = earlier && hasSameSeating(earlier.table, table) ? earlier : undefined;
  if (seated?.table.game === game) return seated.view;
  const viewpoint = tableViewpoint(rules, table, viewer);
  const ofGame = rules.view(game, viewpoint, seated && { game: seated.table.game, view: seated.view });
  const ids = rules.characterIds(game);
  // Assigned, since V8 is many times slower at adding fields to a spread.
  return Object.assign(ofGame, {
    name: table.name,
    origin: table.origin,
    settings: Object.assign(ofGame.settings, { handDice, lockedSheets }),
    seats:
      seated && sameJson(ids, rules.characterIds(seated.table.game))
        ? seated.view.seats
        : viewSeats(rules, table),
    seatRequests: viewpoint.isGm
      ? table.seatRequests.flatMap(({ granted, ...request }) => (granted ? [] : request))
      : [],
    hidden: viewpoint.isGm ? ids.filter((id) => sightOf(rules, table, id) === 'hidden') : [],
    notes:
      seated?.view.notes ??
      Object.fromEntries(Object.entries(table.notes).filter(([, note]) => mayRead(viewpoint.isGm, note))),
  });
}

/** The state as a viewer held it `then`, but for the mistakes that have been mended since. */
export function viewReplay<View extends { settings: object }>(
  rules: RuleSet<object, Mentions, Mentions, View>,
  then: Table,
  now: Table,
  viewer: Viewer,
): SeatingView & View {
  const game = Object.keys(now.mends.names).reduce((mended, id) => {
    const name = rules.character(mended, id)?.name;
    return name === undefined
      ? mended
      : rules.withName(mended, id, mendedName(now.mends, id, name, then.seq));
  }, then.game);
  const titled = Object.entries(then.notes).map(
    ([id, note]) => [id, withMendedTitle(now.mends, id, note)] as const,
  );
  const notes = viewer.role === 'gm' ? then.notes : Object.fromEntries(titled);
  return viewTable(rules, forReplay({ ...then, game, notes }, now), viewer);
}

/** Whether all that a view reads of a table, besides its game, is the same. */
const hasSameSeating = (one: Table, other: Table) =>
  one.seats === other.seats &&
  one.seatRequests === other.seatRequests &&
  one.origin === other.origin &&
  one.owners === other.owners &&
  one.sight === other.sight &&
  one.notes === other.notes &&
  one.name === other.name &&
  one.handDice === other.handDice &&
  one.lockedSheets === other.lockedSheets;

const viewSeats = (rules: RuleSet, table: Table): SeatingView['seats'] =>
  Object.fromEntries(
    Object.values(table.seats).map(({ id, name, made }) => [
      id,
      { id, name: asPlayerName(name), characterIds: heroesOf(rules, table, id), made },
    ]),
  );
