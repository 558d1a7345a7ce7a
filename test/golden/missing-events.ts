import type { EntryBody } from '../../shared/engine/model/entry.ts';
import { tableEvent } from '../../shared/engine/model/table-events.ts';
import { EVENT_SCHEMAS } from '../../shared/game/topics/index.ts';
import type { Session } from '../history/session.ts';

/** The types of event that none of these logs holds. */
export function eventsMissingFrom(sessions: Session[]): string[] {
  const bodies = sessions.flatMap(({ log }) =>
    log.flatMap((entry): EntryBody[] => [entry, ...(entry.revisions ?? [])]),
  );
  const held = new Set(
    bodies.flatMap(({ events, tableEvents }) => [...events, ...tableEvents].map(({ type }) => type)),
  );
  // Importing a log adds this one.
  held.add('SeatsRetired');
  return [...EVENT_SCHEMAS, ...tableEvent.options]
    .map(({ shape }) => shape.type.value)
    .filter((type) => !held.has(type));
}
