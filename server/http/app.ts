import type { ServerOptions } from 'node:http';
import { resolve } from 'node:path';
import helmet from '@fastify/helmet';
import Fastify, { type FastifyInstance, type FastifyReply } from 'fastify';
import { LIMITS } from '../../shared/limits.ts';
import type { Tables } from '../live/open-tables.ts';
import type { Node } from '../live/node.ts';
import { RequestError, RESTARTING, STORE_AWAY, toRequestError } from '../access/request-errors.ts';
import type { Sharing } from '../share/sharing.ts';
import { addressRoutes } from './address-routes.ts';
import type { Guard } from './guard.ts';
import { historyRoutes } from './history-routes.ts';
import { newTableRoutes } from './new-table-routes.ts';
import { noteRoutes } from './note-routes.ts';
import { pageRoutes } from './pages.ts';
import { pictureRoutes } from './picture-routes.ts';
import { progressRoutes } from './progress-routes.ts';
import { badRequest, refuse, refuseMalformed } from './error-replies.ts';
import { seatRoutes } from './seat-routes.ts';
import { SECURITY_HEADERS } from './security-headers.ts';
import { tableRoutes } from './table-routes.ts';
import { declineOtherUpgrades, offersWebSocket } from './upgrades.ts';
import { visitRoutes } from './visit-routes.ts';

export interface AppOptions {
  /** A folder whose `index.html` is the page for `/` and for each table's link. Its other files are served as they are. */
  web?: string | undefined;
  /** Each file under its `assets/` has a hash of its content in its name, so browsers may keep it for ever. */
  hashedAssets?: boolean;
  /** @internal */
  sharing?: Sharing | undefined;
  /** @internal */
  gameRoutes?: (app: FastifyInstance, node: Node, guard: Guard) => void;
}

export async function createApp(
  node: Node,
  tables: Tables,
  guard: Guard,
  { web, hashedAssets, sharing, gameRoutes }: AppOptions,
): Promise<{ app: FastifyInstance; routes: string[] }> {
  const { store, log } = node;
  const fail = (error: unknown, _: unknown, reply: FastifyReply) =>
    refuse(reply, badRequest(error) ?? toRequestError(error, log));
  const app = Fastify({
    bodyLimit: LIMITS.requestBytes,
    requestTimeout: LIMITS.uploadSeconds * 1000,
    connectionTimeout: LIMITS.stalledRequestSeconds * 1000,
    frameworkErrors: fail,
    clientErrorHandler: refuseMalformed,
    http: { shouldUpgradeCallback: offersWebSocket } as ServerOptions,
  });
  declineOtherUpgrades(app.server);
  const routes: string[] = [];
  app.addHook('onRoute', ({ method, url }) => {
    routes.push(...[method].flat().map((each) => `${each} ${url}`));
  });
  await app.register(helmet, SECURITY_HEADERS);
  app.removeContentTypeParser('text/plain');
  // Many clients call every request JSON, and the empty body of a DELETE would then be refused as bad JSON.
  app.addHttpMethod('DELETE', { hasBody: false, overrideExisting: true });
  app.setErrorHandler(fail);
  app.setNotFoundHandler((_, reply) =>
    refuse(reply, new RequestError(404, 'not-found', 'There is nothing at this address.')),
  );

  app.addHook('onRequest', (_, reply, done) => {
    void reply.header('cache-control', 'no-store');
    done(tables.stopping ? RESTARTING : undefined);
  });
  // The route's pattern and not its URL, into which someone may have pasted a token.
  app.addHook('onResponse', ({ method, routeOptions }, { statusCode, elapsedTime }, done) => {
    log.debug(
      { method, route: routeOptions.url, status: statusCode, ms: Math.round(elapsedTime) },
      'request',
    );
    done();
  });

  app.get('/healthz', () => ({ ok: true }));
  app.get('/readyz', async () => {
    if (!(await store.ready())) throw STORE_AWAY;
    return { ok: true };
  });
  const trackProgress = progressRoutes(app, guard);
  newTableRoutes(app, node, guard, trackProgress);
  tableRoutes(app, node, guard, tables);
  seatRoutes(app, guard);
  addressRoutes(app, node, guard, sharing);
  visitRoutes(app);
  historyRoutes(app, node, guard, trackProgress);
  noteRoutes(app, guard);
  pictureRoutes(app, node, guard);
  gameRoutes?.(app, node, guard);
  if (web) await pageRoutes(app, resolve(web), hashedAssets);
  return { app, routes };
}
