import type { Revision } from '../model/entry.ts';
import { bodyOf, type CurrentEntry } from '../log/fold.ts';

/** An entry's next revision: its body as it stands, with some fields laid over it. */
export function revise(
  current: CurrentEntry,
  change: Revision['change'],
  over: Partial<Revision> = {},
): Revision {
  const { command, force, dice, rerolls, stunts, events, tableEvents, participants } = bodyOf(current);
  return {
    seq: current.entry.seq,
    change,
    command,
    force,
    dice,
    rerolls,
    stunts,
    events,
    tableEvents,
    participants,
    ...over,
  };
}
