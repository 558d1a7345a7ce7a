import { TableHistory } from '../../shared/engine/history/history.ts';
import type { Pause } from '../../shared/engine/log/work.ts';
import type { Store } from '../stores/store.ts';
import { StoredLog } from './stored-log.ts';
import type { TimeSlicer } from './time-slicer.ts';

/** A way into a table's log, at one job's pace. */
export interface LogAccess {
  log: StoredLog;
  history: TableHistory;
  pauseIfDue: Pause;
}

export function openLog(store: Store, tableId: string, { pauseIfDue }: TimeSlicer): LogAccess {
  const log = new StoredLog(store, tableId, pauseIfDue);
  return { log, history: new TableHistory(store.rules, log), pauseIfDue };
}
