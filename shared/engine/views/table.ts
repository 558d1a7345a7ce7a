import type { Mentions } from '../messages/mentions.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { mendedName } from '../model/mends.ts';
import { asPlayerName } from '../model/seat-names.ts';
import { forReplay } from '../table/sight.ts';
import { playerOfHero, type Table, type Viewer } from '../model/table.ts';
import type { SeatingView, Viewpoint } from '../model/view-types.ts';
import { pastNote, viewNotes } from './notes.ts';
import { lastingViewpoints, viewPart } from './parts.ts';

type Rules<View extends object> = RuleSet<object, Mentions, Mentions, View>;

/** G7: the state as one audience may see it, in the game's half and the table's. Only `settings` is in both, and `notes` in neither. */
export function viewHalves<View extends object>(rules: Rules<View>, table: Table, viewer: Viewer) {
  const { name, origin, handDice, lockedSheets, seats, seatRequests, owners, sight, stars } = table;
  const { ids, gm, party, views } = lastingViewpoints(rules, table);
  const viewpoint = viewer.role === 'gm' ? gm : party;
  if (!views.has(viewpoint)) views.set(viewpoint, rules.view(table.game, viewpoint));
  return {
    game: views.get(viewpoint) as View,
    seating: viewSeating(
      { name, origin, handDice, lockedSheets, seats, seatRequests, owners, sight, stars, ids, party },
      viewpoint,
    ),
  };
}

export interface Halves<View extends object = object> {
  game: View;
  seating: Omit<SeatingView, 'notes'>;
}

export const joined = <View extends object>(
  { game, seating }: Halves<View>,
  notes: Table['notes'],
): SeatingView & View => ({
  ...game,
  ...seating,
  settings: { ...(game as { settings?: object }).settings, ...seating.settings },
  notes,
});

/** Players and spectators all get the same, but for the notes that are one seat's. */
export const viewTable = <View extends object>(rules: Rules<View>, table: Table, viewer: Viewer) =>
  joined(viewHalves(rules, table, viewer), viewNotes(table.notes, viewer));

type Seating = Pick<
  Table,
  'name' | 'origin' | 'handDice' | 'lockedSheets' | 'seats' | 'seatRequests' | 'owners' | 'sight' | 'stars'
>;

const viewSeating = viewPart(
  (table: Seating & { ids: string[]; party: Viewpoint }, { isGm }): Halves['seating'] => ({
    settings: { handDice: table.handDice, lockedSheets: table.lockedSheets },
    name: table.name,
    origin: table.origin,
    seats: Object.fromEntries(
      Object.values(table.seats).map(({ id, name, made }) => {
        const characterIds = table.ids.filter((hero) => playerOfHero(table, hero) === id);
        return [id, { id, name: asPlayerName(name), characterIds, made }];
      }),
    ),
    seatRequests: isGm
      ? table.seatRequests.flatMap(({ granted, ...request }) => (granted ? [] : request))
      : [],
    hidden: isGm ? table.ids.filter((id) => table.party.sight(id) === 'hidden') : [],
    ...(isGm && table.stars.length > 0 && { stars: table.stars }),
  }),
);

/** The state as a viewer held it `then`, but for the mistakes that have been mended since. */
export function viewReplay<View extends object>(
  rules: Rules<View>,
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
  const notes = Object.fromEntries(
    Object.values(then.notes).map((note) => [note.id, pastNote(note, now, viewer)]),
  );
  return viewTable(rules, forReplay({ ...then, game, notes }, now), viewer);
}
