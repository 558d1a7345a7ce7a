import { inTurns } from '../../shared/history/work.ts';
import { LIMITS } from '../../shared/protocol/limits.ts';
import type { ServerMessage } from '../../shared/protocol/messages.ts';
import type { Viewer } from '../../shared/table/table.ts';
import { viewPage } from '../../shared/views/feed.ts';
import type { TableView } from '../../shared/views/types.ts';
import { encoding } from '../tables/bytes.ts';
import type { PacedLog } from '../tables/paced-log.ts';
import { frameAround } from './frame.ts';

/** It can run to megabytes, so it is written a character or a field of an entry at a time. */
export async function welcomeFrame(
  { chronicle, giveWay }: PacedLog,
  you: Viewer,
  seq: number,
  state: TableView,
): Promise<Buffer> {
  const entries = await viewPage(chronicle, seq, you, { limit: LIMITS.entriesPerWelcome });
  const welcome: ServerMessage = { type: 'welcome', you, seq, state, entries };
  return frameAround(await inTurns(encoding(welcome, 3), giveWay));
}
