import { inTurns } from '../../shared/engine/log/work.ts';
import type { Table, Viewer } from '../../shared/engine/model/table.ts';
import { viewPage } from '../../shared/engine/history/feed-page.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { TableView } from '../../shared/game/reports/types.ts';
import { encoding } from '../tables/bytes.ts';
import type { LogAccess } from '../tables/log-access.ts';
import { frameAround, type OutgoingMessage } from './frame.ts';

/** It can run to megabytes, so it is written a character or a field of an entry at a time. */
export async function welcomeFrame(
  { history, pauseIfDue }: LogAccess,
  you: Viewer,
  table: Table,
  state: TableView,
): Promise<Buffer> {
  const entries = await viewPage(history, table, you, { limit: LIMITS.entriesPerWelcome });
  const welcome: OutgoingMessage = { type: 'welcome', you, seq: table.seq, state, entries };
  return frameAround(await inTurns(encoding(welcome, 3), pauseIfDue));
}
