import { once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import { createServer, type AddressInfo, type Server as NetServer } from 'node:net';

import type { Logger } from 'pino';
import type { Stamp } from '../shared/engine/log/propose.ts';
import { LIMITS } from '../shared/limits.ts';
import type { Trust } from './access/address.ts';
import { Callers } from './access/callers.ts';
import { Rates } from './access/rates.ts';
import { newSecret } from './access/tokens.ts';
import { createApp } from './http/app.ts';
import { Guard } from './http/guard.ts';
import { Tables } from './live/open-tables.ts';
import { Counters, type Node } from './live/node.ts';
import type { Sharing } from './share/sharing.ts';
import { Gateway } from './sockets/gateway.ts';
import type { Store } from './stores/store.ts';
import { newStamp } from './tables/stamp.ts';

const TICK_MS = 200;
const STORE_CHECK_MS = 2000;
/** How long HTTP requests under way get to finish when the server stops. */
const GRACE_MS = LIMITS.stopSeconds * 1000;

export interface ServerOptions {
  /** The server closes it when it stops. */
  store: Store;
  log: Logger;
  host: string;
  port: number;
  /** The folder of the built web client. */
  web: string;
  rateLimits: boolean;
  trustProxy?: Trust;
  hostKey?: string;
  sharing?: Sharing;
  metrics?: { host: string; port: number };
  /** Gives each new entry its id, its time and its dice. A test passes its own, so that it can be played again. */
  stamp?: () => Stamp;
  /** The clock by which rate limits refill, in milliseconds. */
  now?: () => number;
}

export interface Server {
  port: number;
  metricsPort?: number;
  /** On loopback, for the tunnel alone. */
  tunnelPort?: number;
  /** The key that a shared server makes if it was given none. */
  madeKey?: string;
  /** Each as `METHOD /path`. */
  routes: string[];
  tables: Tables;
  gateway: Gateway;
  /** Finishes the commits under way, and sends every client elsewhere. */
  stop(): Promise<void>;
}

const portOf = (server: NetServer) => (server.address() as AddressInfo).port;

export async function startServer(options: ServerOptions): Promise<Server> {
  const { store, log, host, port, sharing, stamp = newStamp, now = () => performance.now() } = options;
  const node: Node = {
    store,
    log,
    rates: new Rates(options.rateLimits, now),
    counters: new Counters(),
    stamp,
  };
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
    throw error;
  }
  return {
    port: portOf(app.server),
    metricsPort: metrics && portOf(metrics),
    tunnelPort: tunnel && portOf(tunnel),
    madeKey,
    routes,
    tables,
    gateway,
    stop,
  };
}
