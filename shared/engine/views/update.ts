import { isRecord, sameJson } from '../../json.ts';
import { LIMITS } from '../../limits.ts';
import type { Step } from '../log/fold.ts';
import { titleKey } from '../model/mends.ts';
import type { RuleSet } from '../model/rule-set.ts';
import type { TableEvent } from '../model/table-events.ts';
import type { Viewer } from '../model/table.ts';
import { viewEntry } from './feed.ts';
import type { EntryView } from '../model/view-types.ts';

/** RFC 6902, as far as Retcon uses it. */
export type PatchOperation =
  { op: 'add' | 'replace'; path: string; value: unknown } | { op: 'remove'; path: string };

const pathTo = (path: string, key: string) =>
  `${path}/${/[~/]/.test(key) ? key.replaceAll('~', '~0').replaceAll('/', '~1') : key}`;

/** A list that changed is replaced whole, and a field that is undefined counts as absent, as it is on the wire. */
export function patchBetween(before: object, after: object): PatchOperation[] {
  const patch: PatchOperation[] = [];
  const compare = (old: unknown, value: unknown, path: string) => {
    if (old === undefined) patch.push({ op: 'add', path, value });
    else if (value === undefined) patch.push({ op: 'remove', path });
    else if (isRecord(old) && isRecord(value)) {
      for (const key in value) if (old[key] !== value[key]) compare(old[key], value[key], pathTo(path, key));
      for (const key in old)
        if (old[key] !== undefined && !Object.hasOwn(value, key))
          compare(old[key], undefined, pathTo(path, key));
    } else if (!sameJson(old, value)) patch.push({ op: 'replace', path, value });
  };
  if (before !== after) compare(before, after, '');
  return patch;
}

const MENDS_OF_SIGHT: TableEvent['type'][] = [
  'HeroRetracted',
  'HeroReinstated',
  'ArrivalMended',
  'SecrecyMended',
];

const mendsPastOf = ({ role }: Viewer, event: TableEvent) =>
  event.type === 'NameMended'
    ? role === 'gm' || event.isSeen
    : role !== 'gm' && MENDS_OF_SIGHT.includes(event.type);

/**
 * The feed entries that a step adds or changes for one viewer. An update can only add and replace them,
 * so if the step takes one away from this viewer, or changes very many, they need a new welcome.
 */
export function feedNews(
  rules: RuleSet,
  { entry, table, changes }: Step,
  viewer: Viewer,
): EntryView[] | 'welcome' {
  // Any entry that the mistake was in may read differently, and so may a notice that quotes it.
  if (entry.tableEvents.some((event) => mendsPastOf(viewer, event))) return 'welcome';
  const seatId = viewer.role === 'player' ? viewer.seatId : undefined;
  const isRetitled = (event: TableEvent) =>
    'noteId' in event &&
    [event.noteId, titleKey(event.noteId, seatId)].some(
      (key) => table.mends.titles[key]?.changedAt === entry.seq,
    );
  if (viewer.role !== 'gm' && entry.tableEvents.some(isRetitled)) return 'welcome';
  const context = { rules, now: table, viewer };
  const entries: EntryView[] = [];
  for (const { before, after } of changes) {
    const revised = viewEntry(context, after);
    if (revised && revised.rev < entry.seq) continue;
    if (revised ? entries.push(revised) > LIMITS.entriesPerUpdate : viewEntry(context, before))
      return 'welcome';
  }
  const added = viewEntry(context, { entry });
  return added ? [...entries, added] : entries;
}
