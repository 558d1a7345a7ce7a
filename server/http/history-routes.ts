import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { FastifyInstance, FastifyReply } from 'fastify';
import {
  logQuery,
  stateQuery,
  timelineQuery,
  type LogPage,
  type StateAt,
} from '../../shared/protocol/http.ts';
import { viewPage } from '../../shared/views/feed.ts';
import { viewRecap } from '../../shared/views/recap.ts';
import { viewTable } from '../../shared/views/table.ts';
import { viewTimeline } from '../../shared/views/timeline.ts';
import type { Timeline } from '../../shared/views/types.ts';
import { exportTable } from '../tables/export.ts';
import { parse, seqIn, type Guard } from './guard.ts';

/** Reading a table's past. None of it goes through the live table's loop, so none of it holds up play. */
export function historyRoutes(app: FastifyInstance, guard: Guard): void {
  app.get('/api/tables/:id/state', async (request): Promise<StateAt> => {
    const { live, table, viewer } = await guard.viewer(request, 'reads');
    const seq = seqIn(table, parse(stateQuery, request.query).at);
    const then = seq === table.seq ? table : await live.reads.pass(() => live.replica.chronicle.tableAt(seq));
    return { seq, state: viewTable(then, viewer) };
  });

  app.get('/api/tables/:id/log', async (request): Promise<LogPage> => {
    const { live, table, viewer } = await guard.viewer(request, 'reads');
    const query = parse(logQuery, request.query);
    const head = seqIn(table, query.at);
    return { entries: await live.reads.pass(() => viewPage(live.replica.chronicle, head, viewer, query)) };
  });

  app.get('/api/tables/:id/timeline', async (request): Promise<Timeline> => {
    const { live, table, viewer } = await guard.viewer(request, 'timelines');
    const upTo = seqIn(table, parse(timelineQuery, request.query).upTo);
    return live.reads.pass(() => viewTimeline(live.replica.chronicle, upTo, viewer));
  });

  app.get('/api/tables/:id/recap', async (request, reply) => {
    const { live, table, viewer } = await guard.viewer(request, 'downloads');
    const recap = viewRecap(live.replica.chronicle, table, viewer);
    await live.downloads.pass(() =>
      download(reply.type('text/markdown; charset=utf-8'), table.name, 'md', recap),
    );
    return reply;
  });

  app.get('/api/tables/:id/export', async (request, reply) => {
    const { live, table } = await guard.gm(request, 'downloads');
    const log = exportTable(live.replica.archive, table);
    await live.downloads.pass(() => download(reply.type('application/x-ndjson'), table.name, 'jsonl', log));
    return reply;
  });
}

/** The file is named after the table's letters and digits, and in ASCII too for clients that need it (RFC 6266). */
async function download(reply: FastifyReply, name: string, extension: string, pieces: AsyncIterable<string>) {
  const fileName = (word: RegExp) => `${['retcon', ...(name.match(word) ?? [])].join('-')}.${extension}`;
  const [plain, full] = [fileName(/[a-z\d]+/gi), encodeURIComponent(fileName(/[\p{L}\p{M}\p{N}]+/gu))];
  void reply
    .header('content-disposition', `attachment; filename="${plain}"; filename*=UTF-8''${full}`)
    .send(Readable.from(pieces, { objectMode: false }));
  // Awaiting the reply itself would never end if its reader left, and the table's downloads would stay taken.
  await finished(reply.raw).catch(() => undefined);
}
