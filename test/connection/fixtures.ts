import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import {
  connect,
  createTable,
  getLog,
  type Access,
  type Command,
  type Connection,
} from '../../client/connection/index.ts';
import { serveHere, type LocalServer } from '../support/server.ts';
import { startProxy } from './proxy.ts';

/** One server for a file's tests. */
export function sharedServer(): () => LocalServer {
  let server: LocalServer;
  beforeAll(async () => {
    server = await serveHere();
  });
  afterAll(() => server.stop());
  return () => server;
}

export async function openTable(base: string) {
  const { tableId, tokens } = await createTable(base, { name: 'Ninja Island', demo: true });
  const as = (token: string): Access => ({ base, tableId, token });
  return { gm: as(tokens.gm), invite: as(tokens.invite), spectator: as(tokens.spectator) };
}

export function open(link: Access | string): Connection {
  const connection = connect(link, { WebSocket });
  onTestFinished(connection.close);
  return connection;
}

export async function join(link: Access | string): Promise<Connection> {
  const connection = open(link);
  await connection.until(({ status }) => status === 'live');
  return connection;
}

export async function joinByProxy(access: Access) {
  const proxy = await startProxy(access.base);
  onTestFinished(proxy.close);
  return { proxy, connection: await join({ ...access, base: proxy.url }) };
}

export const say = (text: string): Command => ({ type: 'Say', text });

/** Sends a command that must go through, and gives its seq. */
export async function must(connection: Connection, command: Command): Promise<number> {
  const outcome = await connection.send(command);
  if (outcome.type !== 'ack') throw new Error(outcome.message);
  return outcome.seq;
}

export const reach = (connection: Connection, seq: number) => connection.until((now) => now.seq >= seq);

export const wordsIn = async (access: Access) =>
  (await getLog(access)).entries.flatMap(({ speech }) => speech?.words ?? []);

export function idOf({ getSnapshot }: Connection, name: string): string {
  const found = Object.values(getSnapshot().state?.characters ?? {}).find((each) => each.name === name);
  if (!found) throw new Error(`${name} is not at the table.`);
  return found.id;
}
