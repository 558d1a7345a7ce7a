import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { collectDefaultMetrics, Counter, Gauge, Registry } from 'prom-client';
import type { Counters } from './live/node.ts';

interface Sources {
  counters: Counters;
  tables: { size: number };
  sockets: { size: number };
}

function registryOf({ counters, tables, sockets }: Sources): Registry {
  const registry = new Registry();
  const about = (name: string, help: string) => ({ name: `retcon_${name}`, help, registers: [registry] });
  const gauge = (name: string, help: string, read: () => number) =>
    new Gauge({
      ...about(name, help),
      collect() {
        this.set(read());
      },
    });
  const counter = (name: string, help: string, read: () => number) =>
    new Counter({
      ...about(name, help),
      collect() {
        this.reset();
        this.inc(read());
      },
    });

  collectDefaultMetrics({ register: registry });
  gauge('tables', 'Tables in memory.', () => tables.size);
  gauge('sockets', 'Open sockets.', () => sockets.size);
  counter('appends_total', 'Appends that the store answered.', () => counters.appends);
  counter('append_seconds_total', 'Time spent waiting for those appends.', () => counters.appendSeconds);
  counter(
    'lost_races_total',
    'Appends decided again because another node was first.',
    () => counters.lostRaces,
  );
  counter(
    'reloads_total',
    "Tables loaded again because the store's log had moved away.",
    () => counters.reloads,
  );
  counter('slow_readers_total', 'Sockets dropped for not reading.', () => counters.slowReaders);
  new Counter({
    ...about('commands_total', 'Commands, by their answer: ack, or the code of a refusal.'),
    labelNames: ['answer'],
    collect() {
      this.reset();
      for (const [answer, count] of counters.answers) this.inc({ answer }, count);
    },
  });
  return registry;
}

/** On a port of their own, so that no proxy rule stands between them and the public. */
export async function serveMetrics(sources: Sources, port: number, host: string): Promise<Server> {
  const registry = registryOf(sources);
  const server = createServer((request, response) => {
    if (request.url !== '/metrics') return void response.writeHead(404).end();
    void registry
      .metrics()
      .then((text) => response.setHeader('content-type', registry.contentType).end(text));
  });
  await once(server.listen(port, host), 'listening');
  return server;
}
