import { inTurns } from '../../shared/engine/log/work.ts';
import type { Table, Viewer } from '../../shared/engine/model/table.ts';
import { viewPage } from '../../shared/engine/history/feed-page.ts';
import type { SeatingView } from '../../shared/engine/model/view-types.ts';
import { LIMITS } from '../../shared/limits.ts';
import { encoding } from '../tables/bytes.ts';
import type { LogAccess } from '../tables/log-access.ts';
import { frameAround } from './frame.ts';
import type { ServerMessage } from '../../shared/engine/protocol/messages.ts';

/** It can run to megabytes, so it is written a character or a field of an entry at a time. */
export async function welcomeFrame(
  { history, pauseIfDue }: LogAccess,
  you: Viewer,
  table: Table,
  state: SeatingView,
): Promise<Buffer> {
  const entries = await viewPage(history, table, you, { limit: LIMITS.entriesPerWelcome, count: 'story' });
  const welcome: ServerMessage = { type: 'welcome', you, seq: table.seq, state, entries };
  return frameAround(await inTurns(encoding(welcome, 3), pauseIfDue));
}
