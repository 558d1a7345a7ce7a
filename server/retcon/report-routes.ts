import { z } from 'zod';
import type { FastifyInstance } from 'fastify';
import { TableHistory } from '../../shared/engine/history/history.ts';
import { seq } from '../../shared/engine/messages/fields.ts';
import { jsonPieces } from '../../shared/engine/log/json-pieces.ts';
import type { Viewer } from '../../shared/engine/model/table.ts';
import { queried } from '../../shared/engine/protocol/http.ts';
import type { SessionList, SessionView } from '../../shared/game/reports/types.ts';
import { writeFullLog } from '../../shared/game/reports/markdown.ts';
import { withoutSecrets, writeRecap } from '../../shared/game/reports/recap-page.ts';
import { viewRecap } from '../../shared/game/reports/recap.ts';
import { viewRecording } from '../../shared/game/reports/recording.ts';
import { viewSession, viewSessions } from '../../shared/game/reports/session-list.ts';
import { viewTimeline } from '../../shared/game/reports/timeline.ts';
import { downloadLog, hasQuery } from '../http/history-routes.ts';
import type { Node } from '../live/node.ts';
import { RequestError } from '../access/request-errors.ts';
import { answer } from '../http/answer.ts';
import { seqIn, type TableOrLastGood } from '../http/damage.ts';
import { parse, type Guard, type TableRequest } from '../http/guard.ts';
import { asAttachment, download } from '../http/streams.ts';
import { SAVED_FOLDER } from '../package/paths.ts';

const timelineQuery = z.object({ upTo: queried(seq), session: queried(seq) });

const recordingQuery = z.object({ from: queried(seq) });

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

const recapQuery = z.object({
  session: queried(seq),
  zone: z.string().max(64).refine(isTimeZone, 'must be a time zone, such as Europe/Paris').optional(),
});

/** The sessions, their recaps and recordings, the full log and the timeline, which only Retcon's own game has. */
export function reportRoutes(app: FastifyInstance, { store }: Node, guard: Guard): void {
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

  app.get('/api/tables/:id/sessions/:session/recording', async (request, reply) => {
    const access = await guard.viewer(request, 'downloads');
    const { session: number = 0 } = parse(recapQuery, request.params);
    const query = parse(recordingQuery, request.query);
    await access.read('download', async (reading) => {
      const { history } = reading;
      const session = await sessionIn(history, access, number);
      const { from = session.from } = query;
      if (from < session.from || from > session.upTo)
        throw new RequestError(404, 'not-found', `Entry #${from} is not in session ${number}.`);
      const recording = await viewRecording(history, access.table, session, from);
      async function* pieces() {
        for (const piece of jsonPieces(recording, 4)) {
          await reading.pauseIfDue();
          yield piece;
        }
      }
      const name = `${access.table.name} session ${number}`;
      await download(reply.type('application/json; charset=utf-8'), reading, name, 'json', pieces());
    });
    return reply;
  });

  app.get('/api/saved-page', (_, reply) => reply.sendFile('index.html', SAVED_FOLDER));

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
    await downloadLog(store, reply.type(markdown), access, 'md', async function* (log, good) {
      yield* writeFullLog(log.history, good.table, access.viewer, zone);
      if (good.damage)
        yield `\n---\n\nThe story stops here: entry ${good.table.seq + 1} of this table is damaged.\n`;
    });
    return reply;
  });
}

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
