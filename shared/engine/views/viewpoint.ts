import { listedNames } from '../../names.ts';
import type { Participants } from '../model/entry.ts';
import { reasonText, type Refusal } from '../messages/refusal.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { mendedName } from '../model/mends.ts';
import { sightInPast, sightOf } from '../table/sight.ts';
import type { Sight, Table, Viewer } from '../model/table.ts';
import type { Viewpoint } from '../model/view-types.ts';

export function viewpointOf(
  viewer: Viewer,
  sight: (id: string) => Sight,
  name: (id: string) => string | undefined,
): Viewpoint {
  const isGm = viewer.role === 'gm';
  return {
    isGm,
    sight: isGm ? () => 'whole' : sight,
    isHidden: (id) => sight(id) === 'hidden',
    name: (id) => (isGm || sight(id) !== 'hidden' ? name(id) : undefined) ?? 'someone',
  };
}

/** Sees the table as it is. */
export const tableViewpoint = (rules: RuleSet, table: Table, viewer: Viewer) =>
  viewpointOf(
    viewer,
    (id) => sightOf(rules, table, id),
    (id) => rules.character(table.game, id)?.name,
  );

/** Sees an entry as it could be seen when it was made, but for the mistakes that have been mended since. */
export const entryViewpoint = (
  now: Table,
  { seq, participants }: { seq: number; participants: Participants },
  viewer: Viewer,
) =>
  viewpointOf(
    viewer,
    (id) => sightInPast(now, id, participants[id]?.sight ?? 'hidden', seq),
    (id) => {
      const name = participants[id]?.name;
      return name && mendedName(now.mends, id, name, seq);
    },
  );

export const seenAmong = (viewpoint: Viewpoint, ids: readonly string[]) =>
  ids.filter((id) => viewpoint.sight(id) !== 'hidden');

export const ifSeen = (viewpoint: Viewpoint, id?: string) =>
  id !== undefined && viewpoint.sight(id) !== 'hidden' ? id : undefined;

export function explain(rules: RuleSet, { code, reason }: Refusal, table: Table, viewer: Viewer) {
  const seeing = tableViewpoint(rules, table, viewer);
  return { code, message: reasonText(reason, (id) => seeing.name(id)) };
}

/** "Kana rests", "Kana and Goran rest" */
export const allWho = (viewpoint: Viewpoint, { characterIds }: { characterIds: string[] }, verb: string) =>
  `${listedNames(characterIds.map((id) => viewpoint.name(id)))} ${verb}${characterIds.length === 1 ? 's' : ''}`;
