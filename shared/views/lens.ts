import type { Billing } from '../history/entry.ts';
import { own } from '../own.ts';
import { voice, type Refusal } from '../rules/refusal.ts';
import { sightOf } from '../table/sight.ts';
import type { Sight, Table, Viewer } from '../table/table.ts';

/** The only way that a view learns a character's name, or how much of them it may show (G7). */
export interface Lens {
  isGm: boolean;
  sight(characterId: string): Sight;
  name(characterId: string): string;
}

function lens(viewer: Viewer, sight: (id: string) => Sight, name: (id: string) => string | undefined): Lens {
  const isGm = viewer.role === 'gm';
  return {
    isGm,
    sight: isGm ? () => 'whole' : sight,
    name: (id) => (isGm || sight(id) !== 'hidden' ? name(id) : undefined) ?? 'someone',
  };
}

/** Sees the table as it is. */
export const tableLens = (table: Table, viewer: Viewer) =>
  lens(
    viewer,
    (id) => sightOf(table, id),
    (id) => own(table.game.characters, id)?.sheet.name,
  );

/** Sees an entry as it could be seen when it was made. */
export const entryLens = (billing: Billing, viewer: Viewer) =>
  lens(
    viewer,
    (id) => billing[id]?.sight ?? 'hidden',
    (id) => billing[id]?.name,
  );

export const seenAmong = (lens: Lens, ids: readonly string[]) =>
  ids.filter((id) => lens.sight(id) !== 'hidden');

export const ifSeen = (lens: Lens, id?: string) =>
  id !== undefined && lens.sight(id) !== 'hidden' ? id : undefined;

export function explain({ code, reason }: Refusal, table: Table, viewer: Viewer) {
  const seeing = tableLens(table, viewer);
  return { code, message: voice(reason, (id) => seeing.name(id)) };
}
