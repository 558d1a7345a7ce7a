import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { TableHistory } from '../../shared/engine/history/history.ts';
import { searchLog } from '../../shared/engine/projections/search.ts';
import type { Table, Viewer } from '../../shared/engine/model/table.ts';
import { viewPage } from '../../shared/engine/history/feed-page.ts';
import { viewReplay } from '../../shared/engine/views/table.ts';
import type { EntryView } from '../../shared/engine/model/view-types.ts';
import { RULES } from '../../shared/game/index.ts';
import {
  logQuery,
  recapQuery,
  stateQuery,
  timelineQuery,
  type LogPage,
  type SessionList,
  type StateAt,
} from '../../shared/engine/protocol/http.ts';
import type { SessionView } from '../../shared/game/reports/types.ts';
import { writeFullLog } from '../../shared/game/reports/markdown.ts';
import { withoutSecrets, writeRecap } from '../../shared/game/reports/recap-page.ts';
import { viewRecap } from '../../shared/game/reports/recap.ts';
import { viewSession, viewSessions } from '../../shared/game/reports/session-list.ts';
import { viewTimeline } from '../../shared/game/reports/timeline.ts';
import type { ReadJob } from '../live/readers.ts';
import type { Node } from '../live/node.ts';
import { DamagedTable, RequestError } from '../access/request-errors.ts';
import { exportTable } from '../tables/export.ts';
import { findLastGood } from '../tables/last-good.ts';
import { answer } from './answer.ts';
import { noticeOf, seqIn, type TableOrLastGood } from './damage.ts';
import { parse, type Guard, type TableRequest } from './guard.ts';
import { asAttachment, download } from './streams.ts';

/** Reading a table's past. None of it goes through the live table's loop, so none of it holds up play. */
export function historyRoutes(app: FastifyInstance, { store }: Node, guard: Guard): void {
  app.get('/api/tables/:id/state', async (request, reply) => {
    const access = await guard.viewer(request, 'reads');
    const { table, viewer } = access;
    const seq = seqIn(access, parse(stateQuery, request.query).at);
    return answer(reply, access, 3, async ({ history, pauseIfDue }): Promise<StateAt> => {
      const then = seq === table.seq ? table : await history.tableAt(seq);
      await pauseIfDue();
      return { seq, state: viewReplay(RULES, then, table, viewer) };
    });
  });

  app.get('/api/tables/:id/log', async (request, reply) => {
    const access = await guard.viewer(request, hasQuery(request, 'q') ? 'searches' : 'reads');
    const { table, viewer } = access;
    const { q, ...query } = parse(logQuery, request.query);
    const at = seqIn(access, query.at);
    return answer(reply, access, 2, async ({ history }): Promise<LogPage<EntryView>> => ({
      entries: await (q === undefined
        ? viewPage(history, table, viewer, { ...query, at })
        : searchLog(history, table, viewer, { ...query, q })),
    }));
  });

  app.get('/api/tables/:id/timeline', async (request, reply) => {
    const access = await guard.viewer(request, 'timelines');
    const query = parse(timelineQuery, request.query);
    const asked = seqIn(access, query.upTo);
    return answer(reply, access, 2, async ({ history }) => {
      const { from, upTo } =
        query.session === undefined
          ? { from: 1, upTo: asked }
          : await sessionIn(history, access, query.session);
      return viewTimeline(history, access.table, Math.max(from, Math.min(upTo, asked)), access.viewer, from);
    });
  });

  app.get('/api/tables/:id/sessions', async (request, reply) => {
    const access = await guard.viewer(request, 'reads');
    seqIn(access);
    return answer(reply, access, 2, async ({ history }): Promise<SessionList> => ({
      sessions: await viewSessions(history, access.table),
    }));
  });

  app.get('/api/tables/:id/sessions/:session', async (request, reply) => {
    const access = await guard.viewer(request, 'searches');
    const { session = 0 } = parse(recapQuery, request.params);
    return answer(reply, access, 2, ({ history }) => recapOf(history, access, session));
  });

  app.get('/api/tables/:id/recap', async (request, reply) => {
    const access = await guard.viewer(request, hasQuery(request, 'session') ? 'searches' : 'downloads');
    const { session, zone } = parse(recapQuery, request.query);
    const markdown = 'text/markdown; charset=utf-8';
    if (session !== undefined) {
      const recap = await access.read('read', ({ history }) => recapOf(history, access, session));
      return asAttachment(reply.type(markdown), `${access.table.name} session ${session}`, 'md').send(
        writeRecap(access.table.name, access.viewer.role === 'gm' ? recap : withoutSecrets(recap), zone),
      );
    }
    await downloadLog(reply.type(markdown), access, 'md', async function* (log, good) {
      yield* writeFullLog(log.history, good.table, access.viewer, zone);
      if (good.damage)
        yield `\n---\n\nThe story stops here: entry ${good.table.seq + 1} of this table is damaged.\n`;
    });
    return reply;
  });

  app.get('/api/tables/:id/export', async (request, reply) => {
    const access = await guard.gm(request, 'downloads');
    await downloadLog(reply.type('application/x-ndjson'), access, 'jsonl', ({ log }, good) =>
      exportTable(store, log, good.table, { notice: noticeOf(good)?.message }),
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
      // An export must pass every check of an import, and a full log need only be readable.
      const isKnown = access.damage ?? (extension === 'md' && (await isReadable(reading, access.table)));
      const good = isKnown ? access : await findLastGood(store, access.tableId, reading.pauseIfDue);
      const { name } = good.table;
      const fileName = good.damage ? `${name} damaged after entry ${seqIn(good)}` : name;
      await download(reply, reading, fileName, extension, write(reading, good));
    });
  }
}

const hasQuery = ({ query }: FastifyRequest, name: string) =>
  Boolean((query as Record<string, unknown>)[name]);

async function sessionIn(
  history: TableHistory,
  access: TableOrLastGood,
  number: number,
): Promise<SessionView> {
  seqIn(access);
  const session = await viewSession(history, access.table, number);
  if (!session) throw new RequestError(404, 'not-found', `There is no session ${number} yet.`);
  return session;
}

const recapOf = async (history: TableHistory, access: TableRequest & { viewer: Viewer }, number: number) =>
  viewRecap(history, access.table, await sessionIn(history, access, number), access.viewer);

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
