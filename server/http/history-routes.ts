import type { FastifyInstance, FastifyReply } from 'fastify';
import { inTurns } from '../../shared/history/work.ts';
import {
  logQuery,
  stateQuery,
  timelineQuery,
  type LogPage,
  type StateAt,
} from '../../shared/protocol/http.ts';
import type { Table } from '../../shared/table/table.ts';
import { viewPage } from '../../shared/views/feed.ts';
import { viewRecap } from '../../shared/views/recap.ts';
import { viewTable } from '../../shared/views/table.ts';
import { viewTimeline } from '../../shared/views/timeline.ts';
import { DamagedTable } from '../failures.ts';
import type { Reading } from '../live/readers.ts';
import type { Node } from '../node.ts';
import { encoding } from '../tables/bytes.ts';
import { exportTable } from '../tables/export.ts';
import { findLastGood } from '../tables/last-good.ts';
import { noticeOf, seqIn, type TableOrLastGood } from './damage.ts';
import { parse, type Guard, type Visit } from './guard.ts';
import { download } from './transfers.ts';

/** Reading a table's past. None of it goes through the live table's loop, so none of it holds up play. */
export function historyRoutes(app: FastifyInstance, { store }: Node, guard: Guard): void {
  app.get('/api/tables/:id/state', async (request, reply) => {
    const visit = await guard.viewer(request, 'reads');
    const { table, viewer } = visit;
    const seq = seqIn(visit, parse(stateQuery, request.query).at);
    return answer(reply, visit, 3, async ({ chronicle, giveWay }): Promise<StateAt> => {
      const then = seq === table.seq ? table : await chronicle.tableAt(seq);
      await giveWay();
      return { seq, state: viewTable(then, viewer) };
    });
  });

  app.get('/api/tables/:id/log', async (request, reply) => {
    const visit = await guard.viewer(request, 'reads');
    const query = parse(logQuery, request.query);
    const head = seqIn(visit, query.at);
    return answer(reply, visit, 2, async ({ chronicle }): Promise<LogPage> => ({
      entries: await viewPage(chronicle, head, visit.viewer, query),
    }));
  });

  app.get('/api/tables/:id/timeline', async (request, reply) => {
    const visit = await guard.viewer(request, 'timelines');
    const upTo = seqIn(visit, parse(timelineQuery, request.query).upTo);
    return answer(reply, visit, 2, ({ chronicle }) => viewTimeline(chronicle, upTo, visit.viewer));
  });

  app.get('/api/tables/:id/recap', async (request, reply) => {
    const visit = await guard.viewer(request, 'downloads');
    await downloadLog(reply.type('text/markdown; charset=utf-8'), visit, 'md', async function* (log, good) {
      yield* viewRecap(log.chronicle, good.table, visit.viewer);
      if (good.damage)
        yield `\n---\n\nThe story stops here: entry ${good.table.seq + 1} of this table is damaged.\n`;
    });
    return reply;
  });

  app.get('/api/tables/:id/export', async (request, reply) => {
    const visit = await guard.gm(request, 'downloads');
    await downloadLog(reply.type('application/x-ndjson'), visit, 'jsonl', ({ archive }, good) =>
      exportTable(archive, good.table, noticeOf(good)?.message),
    );
    return reply;
  });

  /** A file of the whole log, or of as much as is good. Its name says so, if it stops short. */
  function downloadLog(
    reply: FastifyReply,
    visit: Visit,
    extension: string,
    write: (reading: Reading, good: TableOrLastGood) => AsyncIterable<string>,
  ): Promise<void> {
    return visit.read('download', async (reading) => {
      const isKnown = visit.damage ?? (await isReadable(reading, visit.table));
      const good = isKnown ? visit : await findLastGood(store, visit.tableId, reading.giveWay);
      const { name } = good.table;
      const fileName = good.damage ? `${name} damaged after entry ${seqIn(good)}` : name;
      await download(reply, reading, fileName, extension, write(reading, good));
    });
  }
}

/** Snapshots let a table open, and play on, with an early entry damaged. */
async function isReadable({ archive }: Reading, { seq }: Table): Promise<boolean> {
  try {
    const rows = archive.checkedRows(seq);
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
  visit: Visit,
  depth: number,
  read: (reading: Reading) => Promise<object>,
): Promise<Buffer> {
  return visit.read('read', async (reading) => {
    const json = { ...(await read(reading)), damage: noticeOf(visit) };
    const pieces = await inTurns(encoding(json, depth), reading.giveWay);
    void reply.type('application/json; charset=utf-8');
    return Buffer.concat(pieces);
  });
}
