import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { searchLog } from '../../shared/engine/projections/search.ts';
import type { Table } from '../../shared/engine/model/table.ts';
import { viewPage } from '../../shared/engine/history/feed-page.ts';
import { viewReplay } from '../../shared/engine/views/table.ts';
import { logQuery, stateQuery, type LogPage, type StateAt } from '../../shared/engine/protocol/http.ts';
import type { ReadJob } from '../live/readers.ts';
import type { Node } from '../live/node.ts';
import { DamagedTable } from '../access/request-errors.ts';
import type { Store } from '../stores/store.ts';
import { exportTable } from '../tables/export.ts';
import { findLastGood } from '../tables/last-good.ts';
import type { OnProgress } from '../tables/stored-log.ts';
import { answer } from './answer.ts';
import { noticeOf, seqIn, type TableOrLastGood } from './damage.ts';
import { parse, type Guard, type TableRequest } from './guard.ts';
import type { TrackProgress } from './progress-routes.ts';
import { download } from './streams.ts';

/** Reading a table's past. None of it goes through the live table's loop, so none of it holds up play. */
export function historyRoutes(
  app: FastifyInstance,
  { store }: Node,
  guard: Guard,
  trackProgress: TrackProgress,
): void {
  app.get('/api/tables/:id/state', async (request, reply) => {
    const access = await guard.viewer(request, 'reads');
    const { table, viewer } = access;
    const seq = seqIn(access, parse(stateQuery, request.query).at);
    return answer(reply, access, 3, async ({ history, pauseIfDue }): Promise<StateAt> => {
      const then = seq === table.seq ? table : await history.tableAt(seq);
      await pauseIfDue();
      return { seq, state: viewReplay(store.rules, then, table, viewer) };
    });
  });

  app.get('/api/tables/:id/log', async (request, reply) => {
    const access = await guard.viewer(request, hasQuery(request, 'q') ? 'searches' : 'reads');
    const { table, viewer } = access;
    const { q, within = Infinity, ...query } = parse(logQuery, request.query);
    const at = seqIn(access, query.at);
    const isLate = () => reply.elapsedTime >= within;
    return answer(reply, access, 2, async ({ history }): Promise<LogPage> =>
      q === undefined
        ? { entries: await viewPage(history, table, viewer, { ...query, at }) }
        : searchLog(history, table, viewer, { ...query, q }, isLate),
    );
  });

  app.get('/api/tables/:id/export', async (request, reply) => {
    const access = await guard.gm(request, 'downloads');
    await downloadLog(
      store,
      reply.type('application/x-ndjson'),
      access,
      'jsonl',
      ({ log }, good) => exportTable(store, log, good.table, { notice: noticeOf(good)?.message }),
      trackProgress(reply),
    );
    return reply;
  });
}

/** A file of the whole log, or of as much as is good. Its name says so, if it stops short. */
export function downloadLog(
  store: Store,
  reply: FastifyReply,
  access: TableRequest,
  extension: 'md' | 'jsonl',
  write: (reading: ReadJob, good: TableOrLastGood) => AsyncIterable<string>,
  onProgress?: OnProgress,
): Promise<void> {
  return access.read('download', async (reading) => {
    // An export must pass every check of an import, and a full log need only be readable.
    const isKnown = access.damage ?? (extension === 'md' && (await isReadable(reading, access.table)));
    const good = isKnown ? access : await findLastGood(store, access.tableId, reading.pauseIfDue, onProgress);
    const { name } = good.table;
    const fileName = good.damage ? `${name} damaged after entry ${seqIn(good)}` : name;
    await download(reply, reading, fileName, extension, write(reading, good));
  });
}

export const hasQuery = ({ query }: FastifyRequest, name: string) =>
  Boolean((query as Record<string, unknown>)[name]);

/** Snapshots let a table open, and play on, with an early entry damaged. */
async function isReadable({ log }: ReadJob, { seq }: Table): Promise<boolean> {
  try {
    const rows = log.checkedRows(seq);
    while (!(await rows.next()).done);
    return true;
  } catch (error) {
    if (error instanceof DamagedTable) return false;
    throw error;
  }
}
