import type { FastifyInstance } from 'fastify';
import { ASK_THE_HOST } from '../../shared/engine/history/transfer.ts';
import { LIMITS } from '../../shared/limits.ts';
import { forkRequest, newTableRequest, type ServerInfo } from '../../shared/engine/protocol/http.ts';
import { RequestError, overLimit } from '../access/request-errors.ts';
import { JobQueue } from '../live/job-queue.ts';
import type { Node } from '../live/node.ts';
import { createTable, forkTable, importTable } from '../tables/create.ts';
import { FILE_TOO_LARGE } from '../tables/lines.ts';
import { TimeSlicer } from '../tables/time-slicer.ts';
import { seqIn } from './damage.ts';
import { parse, type Guard } from './guard.ts';
import type { TrackProgress } from './progress-routes.ts';
import { upload, whileConnected } from './streams.ts';

const BUSY = overLimit('The server is busy with other imports. Try again soon.');

/** The three ways that a table comes to be. */
export function newTableRoutes(
  app: FastifyInstance,
  node: Node,
  guard: Guard,
  trackProgress: TrackProgress,
): void {
  const { log } = node;
  const newTable = newTableRequest(node.store.rules.settings);
  app.get('/api/server', (request): ServerInfo => guard.serverInfo(request));

  app.post('/api/tables', async (request, reply) => {
    guard.tableCreator(request, 'newTables');
    const made = await createTable(node, parse(newTable, request.body));
    log.info({ tableId: made.tableId }, 'table made');
    return reply.code(201).send(made);
  });

  app.post('/api/tables/:id/forks', async (request, reply) => {
    const access = await guard.gm(request, 'reads');
    const asked = parse(forkRequest, request.body);
    guard.tableCreator(request, 'forks', asked.key ?? '');
    const at = seqIn(access, asked.at);
    const onProgress = trackProgress(reply);
    const made = await access.read('download', (source) => forkTable(node, source, at, access, onProgress));
    log.info({ tableId: made.tableId, from: access.tableId, at }, 'table forked');
    return reply.code(201).send(made);
  });

  const queue = new JobQueue(LIMITS.importsAtOnce, BUSY);
  void app.register((uploads, _, done) => {
    // The body is left unread, for the route to stream.
    uploads.removeAllContentTypeParsers();
    uploads.addContentTypeParser('application/x-ndjson', (_request, _body, parsed) => parsed(null));

    uploads.post('/api/tables/import', async (request, reply) => {
      guard.tableCreator(request, 'imports');
      if (Number(request.headers['content-length']) > LIMITS.importBytes)
        throw new RequestError(413, 'invalid', `This cannot be imported: ${FILE_TOO_LARGE}. ${ASK_THE_HOST}`);
      const [check, onProgress] = [whileConnected(request), trackProgress(reply)];
      const made = await queue.run(check, () =>
        importTable(
          node,
          upload(request, { queue, check }),
          LIMITS,
          new TimeSlicer(check).pauseIfDue,
          onProgress,
        ),
      );
      log.info({ tableId: made.tableId }, 'table imported');
      return reply.code(201).send(made);
    });
    done();
  });
}
