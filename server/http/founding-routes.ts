import type { FastifyInstance } from 'fastify';
import { forkRequest, newTableRequest, type ServerInfo } from '../../shared/protocol/http.ts';
import { LIMITS } from '../../shared/protocol/limits.ts';
import { Failure, overLimit } from '../failures.ts';
import { Turnstile } from '../live/turnstile.ts';
import type { Node } from '../node.ts';
import { createTable, forkTable, importTable } from '../tables/founding.ts';
import { FILE_TOO_LARGE } from '../tables/lines.ts';
import { Pace } from '../tables/pace.ts';
import { seqIn } from './damage.ts';
import { parse, type Guard } from './guard.ts';
import { upload, whileConnected } from './transfers.ts';

const BUSY = overLimit('The server is busy with other imports. Try again soon.');

/** The three ways that a table comes to be. */
export function foundingRoutes(app: FastifyInstance, { store, log }: Node, guard: Guard): void {
  app.get('/api/server', (): ServerInfo => ({ needsKey: guard.needsKey }));

  app.post('/api/tables', async (request, reply) => {
    guard.founder(request, 'newTables');
    const made = await createTable(store, parse(newTableRequest, request.body));
    log.info({ tableId: made.tableId }, 'table made');
    return reply.code(201).send(made);
  });

  app.post('/api/tables/:id/forks', async (request, reply) => {
    const visit = await guard.gm(request, 'reads');
    const asked = parse(forkRequest, request.body);
    guard.founder(request, 'forks', asked.key ?? '');
    const at = seqIn(visit, asked.at);
    const made = await visit.read('download', (source) => forkTable(store, source, at));
    log.info({ tableId: made.tableId, from: visit.tableId, at }, 'table forked');
    return reply.code(201).send(made);
  });

  const turnstile = new Turnstile(LIMITS.importsAtOnce, BUSY);
  void app.register((uploads, _, done) => {
    // The body is left unread, for the route to stream.
    uploads.removeAllContentTypeParsers();
    uploads.addContentTypeParser('application/x-ndjson', (_request, _body, parsed) => parsed(null));

    uploads.post('/api/tables/import', async (request, reply) => {
      guard.founder(request, 'imports');
      if (Number(request.headers['content-length']) > LIMITS.importBytes)
        throw new Failure(413, 'invalid', `This cannot be imported: ${FILE_TOO_LARGE}.`);
      const check = whileConnected(request);
      const made = await turnstile.pass(check, () =>
        importTable(store, upload(request, { turnstile, check }), LIMITS, new Pace(check).giveWay),
      );
      log.info({ tableId: made.tableId }, 'table imported');
      return reply.code(201).send(made);
    });
    done();
  });
}
