import { once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import { createServer, isIPv6, type AddressInfo, type Server as NetServer } from 'node:net';

import { pino, type Logger } from 'pino';
import type { Stamp } from '../shared/engine/log/propose.ts';
import { LIMITS } from '../shared/limits.ts';
import type { Trust } from './access/address.ts';
import { Callers } from './access/callers.ts';
import { Rates } from './access/rates.ts';
import { newSecret } from './access/tokens.ts';
import { createApp, type AppOptions } from './http/app.ts';
import { Guard } from './http/guard.ts';
import { Tables } from './live/open-tables.ts';
import { Counters, type Node } from './live/node.ts';
import { openStore, type StoreOptions } from './open-store.ts';
import { Gateway } from './sockets/gateway.ts';
import { reason } from './stores/errors.ts';
import type { Store } from './stores/store.ts';
import { newStamp } from './tables/stamp.ts';

const TICK_MS = 200;
const STORE_CHECK_MS = 2000;
/** How long HTTP requests under way get to finish when the server stops. */
const GRACE_MS = LIMITS.stopSeconds * 1000;

export interface ServerOptions extends StoreOptions, AppOptions {
  /** By default 127.0.0.1, which only this machine can reach. */
  host?: string;
  /** By default 4000. With 0 it takes a free one. */
  port?: number;
  /** By default, warnings and errors go to stderr. */
  log?: Logger;
  /** On by default. */
  rateLimits?: boolean;
  /** Whether to believe X-Forwarded-For from a proxy at this address, this many hops away. */
  trustProxy?: Trust;
  /** Asked for to make, import or fork a table. */
  hostKey?: string;
  metrics?: { host: string; port: number };
  /** Gives each new entry its id, its time and its dice. A test passes its own, so that it can be played again. */
  stamp?: () => Stamp;
  /** The clock by which rate limits refill, in milliseconds. */
  now?: () => number;
}

export interface Server {
  url: string;
  port: number;
  metricsPort?: number;
  /** Finishes the commits under way, sends every client elsewhere, and closes the store. */
  stop(): Promise<void>;
  /** @internal On loopback, for the tunnel alone. */
  tunnelPort?: number;
  /** @internal The key that a shared server makes if it was given none. */
  madeKey?: string;
  /** @internal Each as `METHOD /path`. */
  routes: string[];
  /** @internal */
  store: Store;
  /** @internal */
  tables: Tables;
  /** @internal */
  gateway: Gateway;
}

const portOf = (server: NetServer) => (server.address() as AddressInfo).port;

export const urlOf = (host: string, port: number) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;

function cannotListen(error: unknown): Error {
  const { code, port } = error as { code?: string; port?: number };
  const message =
    code === 'EADDRINUSE'
      ? `Port ${String(port)} is in use. Stop what is using it, or choose another port.`
      : `Cannot start the server: ${reason(error)}`;
  return new Error(message, { cause: error });
}

/** Opens the store and serves a game from it. It rejects with a line for the host, if it cannot. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const { host = '127.0.0.1', port = 4000, log = pino({ level: 'warn' }, process.stderr), sharing } = options;
  const { rateLimits = true, stamp = newStamp, now = () => performance.now() } = options;
  const store = await openStore({ ...options, serving: true, log });
  const node: Node = { store, log, rates: new Rates(rateLimits, now), counters: new Counters(), stamp };
  const tables = new Tables(node);
  const callers = new Callers(options.trustProxy, sharing?.by);
  const gateway = new Gateway(node, tables, callers);
  const madeKey = sharing && options.hostKey === undefined ? newSecret() : undefined;
  const key = options.hostKey ?? madeKey;
  const guard = new Guard(
    node,
    tables,
    callers,
    key === undefined ? key : { text: key, isMade: key === madeKey },
  );
  const { app, routes } = await createApp(node, tables, guard, options);
  app.server.on('upgrade', (request, stream, head) => gateway.upgrade(request, stream, head));

  // The only timers: no table, socket or command has one of its own.
  const timers = [
    setInterval(() => tables.tick(performance.now()), TICK_MS),
    setInterval(() => gateway.beat(), 1000),
    setInterval(() => node.rates.forgetFull(), 10_000),
    // So that the log tells of a failing store, and a failover is followed, before a player needs it.
    setInterval(() => void store.ready(), STORE_CHECK_MS),
  ];
  let metrics: HttpServer | undefined;
  let tunnel: NetServer | undefined;

  async function stop(): Promise<void> {
    await tables.stop();
    await gateway.stop();
    timers.forEach(clearInterval);
    metrics?.close().closeAllConnections();
    const cut = setTimeout(() => app.server.closeAllConnections(), GRACE_MS);
    const listeners = tunnel ? [app.server, tunnel] : [app.server];
    await Promise.all(listeners.map((listener) => new Promise((closed) => listener.close(closed))));
    clearTimeout(cut);
    await store.close();
  }

  try {
    if (options.metrics) {
      const { serveMetrics } = await import('./metrics.ts');
      const sources = { counters: node.counters, tables, sockets: gateway };
      metrics = await serveMetrics(sources, options.metrics.port, options.metrics.host);
    }
    // Not by `app.listen`, which for "localhost" adds a second server that would take no sockets.
    await app.ready();
    await once(app.server.listen({ host, port, backlog: 4096 }), 'listening');
    if (sharing?.by === 'tunnel') {
      // With the settings that an HTTP server gives its own sockets.
      tunnel = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
        callers.addTunnelled(socket);
        app.server.emit('connection', socket);
      });
      await once(tunnel.listen(0, '127.0.0.1'), 'listening');
    }
  } catch (error) {
    await stop();
    throw cannotListen(error);
  }
  return {
    url: urlOf(host, portOf(app.server)),
    port: portOf(app.server),
    metricsPort: metrics && portOf(metrics),
    tunnelPort: tunnel && portOf(tunnel),
    madeKey,
    routes,
    store,
    tables,
    gateway,
    stop,
  };
}
