// The least that a durable table could cost: no parsing, rules or views, only an append and one message.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type Sqlite from 'better-sqlite3';
import { type WebSocket, WebSocketServer } from 'ws';
import { announce, HOST } from './announce.ts';

const MESSAGE = 'Kana casts, and makes her Resilience roll.'.padEnd(400);
const BYTES = Buffer.from(MESSAGE);

type Append = (table: string, whenDurable: () => void) => void;

function onSqlite(folder: string): Append {
  const driver = parseInt(process.versions.node) >= 22 ? 'better-sqlite3-13' : 'better-sqlite3';
  const db = new (createRequire(import.meta.url)(driver) as typeof Sqlite)(join(folder, 'floor.db'));
  db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE log (name TEXT, entry TEXT)');
  const insert = db.prepare('INSERT INTO log VALUES (?, ?)');
  const waiting: Parameters<Append>[] = [];
  const commit = db.transaction(() => waiting.forEach(([table]) => insert.run(table, MESSAGE)));
  const flush = () => {
    commit();
    for (const [, whenDurable] of waiting.splice(0)) whenDurable();
  };
  return (...append) => {
    if (waiting.push(append) === 1) setImmediate(flush);
  };
}

/** The client pipelines one turn's commands, and Redis gives them one fsync. */
async function onRedis(url: string): Promise<Append> {
  const { createClient } = await import('redis');
  // The default time-out costs a timer and an abort signal for each command.
  const redis = await createClient({ url, commandOptions: { timeout: undefined } }).connect();
  return (table, whenDurable) => void redis.sendCommand(['XADD', table, '*', 'e', MESSAGE]).then(whenDurable);
}

const { values } = parseArgs({
  options: { data: { type: 'string', default: '.' }, redis: { type: 'string' } },
});
const append = values.redis ? await onRedis(values.redis) : onSqlite(values.data);
const tables = new Map<string, Set<WebSocket>>();

const server = new WebSocketServer({ host: HOST, port: 0 });
server.on('listening', () => announce(server));
server.on('connection', (socket, { url = '' }) => {
  const sockets = tables.get(url) ?? new Set();
  tables.set(url, sockets.add(socket));
  const deliver = () => sockets.forEach((each) => each.send(BYTES, { binary: false }));
  socket.on('message', () => append(url, deliver));
  socket.on('close', () => sockets.delete(socket));
});
