import type { IncomingMessage } from 'node:http';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { forkRequest, newTableRequest, type ServerInfo } from '../../shared/protocol/http.ts';
import { LIMITS } from '../../shared/protocol/limits.ts';
import { Failure, overLimit } from '../failures.ts';
import type { Node } from '../node.ts';
import { createTable, forkTable, importTable } from '../tables/founding.ts';
import { FILE_TOO_LARGE } from '../tables/lines.ts';
import { parse, seqIn, type Guard } from './guard.ts';

/** The bearer token is the GM's, so the host's key goes in the body. */
const keyedForkRequest = forkRequest.extend({ key: z.string().optional() });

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
    const { live, table } = await guard.gm(request, 'forks');
    const asked = parse(keyedForkRequest, request.body);
    guard.demandKey(request, asked.key);
    const at = seqIn(table, asked.at);
    const made = await forkTable(store, live.id, at);
    log.info({ tableId: made.tableId, from: live.id, at }, 'table forked');
    return reply.code(201).send(made);
  });

  let importing = 0;
  void app.register((uploads, _, done) => {
    // The body is left unread, for the route to stream.
    uploads.removeAllContentTypeParsers();
    uploads.addContentTypeParser('application/x-ndjson', (_request, _body, parsed) => parsed(null));

    uploads.post('/api/tables/import', async (request, reply) => {
      guard.founder(request, 'imports');
      if (Number(request.headers['content-length']) > LIMITS.importBytes)
        throw new Failure(413, 'invalid', `This cannot be imported: ${FILE_TOO_LARGE}.`);
      if (importing >= LIMITS.importsAtOnce)
        throw overLimit('The server is busy with other imports. Try again soon.');
      importing++;
      const made = await importTable(store, bodyOf(request.raw)).finally(() => importing--);
      log.info({ tableId: made.tableId }, 'table imported');
      return reply.code(201).send(made);
    });
    done();
  });
}

/** At a refusal the rest is let run off, since a browser that is cut short in its upload shows no answer. */
async function* bodyOf(request: IncomingMessage): AsyncGenerator<Buffer> {
  try {
    yield* request.iterator({ destroyOnReturn: false });
  } catch {
    throw new Failure(400, 'invalid', 'The upload was cut short.');
  } finally {
    request.resume();
  }
}
