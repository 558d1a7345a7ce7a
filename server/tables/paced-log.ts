import { Chronicle } from '../../shared/history/chronicle.ts';
import type { GiveWay } from '../../shared/history/work.ts';
import type { Store } from '../stores/store.ts';
import { StoredArchive } from './archive.ts';
import type { Pace } from './pace.ts';

/** A way into a table's log, at one job's pace. */
export interface PacedLog {
  archive: StoredArchive;
  chronicle: Chronicle;
  giveWay: GiveWay;
}

export function pacedLog(store: Store, tableId: string, { giveWay }: Pace): PacedLog {
  const archive = new StoredArchive(store, tableId, giveWay);
  return { archive, chronicle: new Chronicle(archive), giveWay };
}
