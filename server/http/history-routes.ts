import type { FastifyInstance, FastifyReply } from 'fastify';
import { inTurns } from '../../shared/engine/log/work.ts';
import { forReplay } from '../../shared/engine/table/sight.ts';
import type { Table } from '../../shared/engine/table/table.ts';
import { viewPage } from '../../shared/engine/views/feed.ts';
import { viewTable } from '../../shared/engine/views/table.ts';
import type { EntryView } from '../../shared/engine/views/types.ts';
import { RULES } from '../../shared/game/index.ts';
import {
  logQuery,
  stateQuery,
  timelineQuery,
  type LogPage,
  type StateAt,
} from '../../shared/protocol/http.ts';
import { viewRecap } from '../../shared/reports/recap.ts';
import { viewTimeline } from '../../shared/reports/timeline.ts';
import { DamagedTable } from '../request-errors.ts';
import type { ReadJob } from '../live/readers.ts';
import type { Node } from '../node.ts';
import { encoding } from '../tables/bytes.ts';
import { exportTable } from '../tables/export.ts';
import { findLastGood } from '../tables/last-good.ts';
import { noticeOf, seqIn, type TableOrLastGood } from './damage.ts';
import { parse, type Guard, type TableRequest } from './guard.ts';
import { download } from './transfers.ts';

/** Reading a table's past. None of it goes through the live table's loop, so none of it holds up play. */
export function historyRoutes(app: FastifyInstance, { store }: Node, guard: Guard): void {
  app.get('/api/tables/:id/state', async (request, reply) => {
    const access = await guard.viewer(request, 'reads');
    const { table, viewer } = access;
    const seq = seqIn(access, parse(stateQuery, request.query).at);
    return answer(reply, access, 3, async ({ history, pauseIfDue }): Promise<StateAt> => {
      const then = seq === table.seq ? table : await history.tableAt(seq);
      await pauseIfDue();
      return { seq, state: viewTable(RULES, forReplay(then, table), viewer) };
    });
  });

  app.get('/api/tables/:id/log', async (request, reply) => {
    const access = await guard.viewer(request, 'reads');
    const query = parse(logQuery, request.query);
    const at = seqIn(access, query.at);
    return answer(reply, access, 2, async ({ history }): Promise<LogPage<EntryView>> => ({
      entries: await viewPage(history, access.table, access.viewer, { ...query, at }),
    }));
  });

  app.get('/api/tables/:id/timeline', async (request, reply) => {
    const access = await guard.viewer(request, 'timelines');
    const upTo = seqIn(access, parse(timelineQuery, request.query).upTo);
    return answer(reply, access, 2, ({ history }) =>
      viewTimeline(history, access.table, upTo, access.viewer),
    );
  });

  app.get('/api/tables/:id/recap', async (request, reply) => {
    const access = await guard.viewer(request, 'downloads');
    await downloadLog(reply.type('text/markdown; charset=utf-8'), access, 'md', async function* (log, good) {
      yield* viewRecap(log.history, good.table, access.viewer);
      if (good.damage)
        yield `\n---\n\nThe story stops here: entry ${good.table.seq + 1} of this table is damaged.\n`;
    });
    return reply;
  });

  app.get('/api/tables/:id/export', async (request, reply) => {
    const access = await guard.gm(request, 'downloads');
    await downloadLog(reply.type('application/x-ndjson'), access, 'jsonl', ({ log }, good) =>
      exportTable(log, good.table, noticeOf(good)?.message),
    );
    return reply;
  });

  /** A file of the whole log, or of as much as is good. Its name says so, if it stops short. */
  function downloadLog(
    reply: FastifyReply,
    access: TableRequest,
    extension: 'md' | 'jsonl',
    write: (reading: ReadJob, good: TableOrLastGood) => AsyncIterable<string>,
  ): Promise<void> {
    return access.read('download', async (reading) => {
      // An export must pass every check of an import, and a recap need only be readable.
      const isKnown = access.damage ?? (extension === 'md' && (await isReadable(reading, access.table)));
      const good = isKnown ? access : await findLastGood(store, access.tableId, reading.pauseIfDue);
      const { name } = good.table;
      const fileName = good.damage ? `${name} damaged after entry ${seqIn(good)}` : name;
      await download(reply, reading, fileName, extension, write(reading, good));
    });
  }
}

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

/** An answer can run to megabytes, so it is written in turns, split `depth` levels down. */
function answer(
  reply: FastifyReply,
  access: TableRequest,
  depth: number,
  read: (reading: ReadJob) => Promise<object>,
): Promise<Buffer> {
  return access.read('read', async (reading) => {
    const json = { ...(await read(reading)), damage: noticeOf(access) };
    const pieces = await inTurns(encoding(json, depth), reading.pauseIfDue);
    void reply.type('application/json; charset=utf-8');
    return Buffer.concat(pieces);
  });
}
