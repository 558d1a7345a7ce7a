import { once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';

import type { Logger } from 'pino';
import type { Stamp } from '../shared/engine/log/propose.ts';
import { LIMITS } from '../shared/limits.ts';
import type { Trust } from './access/address.ts';
import { Rates } from './access/rates.ts';
import { createApp } from './http/app.ts';
import { Guard } from './http/guard.ts';
import { Tables } from './live/tables.ts';
import { Counters, type Node } from './node.ts';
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
  metrics?: { host: string; port: number };
  /** Gives each new entry its id, its time and its dice. A test passes its own, so that it can be played again. */
  stamp?: () => Stamp;
  /** The clock by which rate limits refill, in milliseconds. */
  now?: () => number;
}

export interface Server {
  port: number;
  metricsPort?: number;
  /** Each as `METHOD /path`. */
  routes: string[];
  tables: Tables;
  gateway: Gateway;
  /** Finishes the commits under way, and sends every client elsewhere. */
  stop(): Promise<void>;
}

const portOf = (server: HttpServer) => (server.address() as AddressInfo).port;

export async function startServer(options: ServerOptions): Promise<Server> {
  const { store, log, host, port, trustProxy, stamp = newStamp, now = () => performance.now() } = options;
  const node: Node = {
    store,
    log,
    rates: new Rates(options.rateLimits, now),
    counters: new Counters(),
    stamp,
  };
  const tables = new Tables(node);
  const gateway = new Gateway(node, tables, trustProxy);
  const { app, routes } = await createApp(
    node,
    tables,
    new Guard(node, tables, trustProxy, options.hostKey),
    options.web,
  );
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

  async function stop(): Promise<void> {
    await tables.stop();
    await gateway.stop();
    timers.forEach(clearInterval);
    metrics?.close().closeAllConnections();
    const cut = setTimeout(() => app.server.closeAllConnections(), GRACE_MS);
    await new Promise((closed) => app.server.close(closed));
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
  } catch (error) {
    await stop();
    throw error;
  }
  return { port: portOf(app.server), metricsPort: metrics && portOf(metrics), routes, tables, gateway, stop };
}
