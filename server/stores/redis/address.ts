import { isIP } from 'node:net';
import { createClient } from 'redis';
import { reason } from '../errors.ts';

export interface Address {
  host: string;
  port: number;
}

/** A Redis URL taken apart, so that a cluster's other nodes get the same credentials and no message gets any. */
export interface Target extends Address {
  tls: boolean;
  database: number;
  credentials: { username?: string; password?: string };
}

export const nameOf = ({ host, port }: Address) => `${host.includes(':') ? `[${host}]` : host}:${port}`;

/** Where a cluster's reply says that a key has gone: for good, or for the next command only. */
export function redirectIn(error: unknown, from: Address) {
  const [, kind, host, port] = /^(MOVED|ASK) \d+ (.*):(\d+)$/.exec(reason(error)) ?? [];
  return kind ? { kind, to: { host: host || from.host, port: Number(port) } } : undefined;
}

export function parseTarget(text: string): Target {
  if (URL.canParse(text) && new URL(text).search) {
    throw new Error(
      'Retcon reads no options after the ? of a Redis URL, so remove them. ' +
        'A database is chosen by the path, as in redis://host:6379/2, and without one it is 0.',
    );
  }
  try {
    const { protocol, hostname, port, pathname, hash, username, password } = new URL(text);
    if (/^rediss?:$/.test(protocol) && hostname && !hash && /^(\/\d*)?$/.test(pathname)) {
      return {
        host: hostname.replace(/^\[|\]$/g, ''),
        port: Number(port || 6379),
        tls: protocol === 'rediss:',
        database: Number(pathname.slice(1)),
        credentials: {
          ...(username && { username: decodeURIComponent(username) }),
          ...(password && { password: decodeURIComponent(password) }),
        },
      };
    }
  } catch {
    // The parser's own error holds the URL, password and all.
  }
  throw new Error(
    'The Redis URL must look like redis://[[user]:password@]host[:port][/database], or rediss:// for TLS, ' +
      'with any of / ? # % in the password percent-encoded.',
  );
}

/** A client that never reconnects. With `pinging`, it fails once its socket is silent. */
export function newClient(target: Target, { host, port }: Address, { pinging = false } = {}) {
  const socket = { host, port, reconnectStrategy: false as const, ...(pinging && { socketTimeout: 10_000 }) };
  const servername = isIP(target.host) ? {} : { servername: target.host };
  return createClient({
    ...target.credentials,
    ...(pinging && { pingInterval: 3000 }),
    database: target.database,
    socket: target.tls ? { ...socket, tls: true, ...servername } : socket,
    disableOfflineQueue: true,
    commandsQueueMaxLength: 100_000,
    // The client's own time-out costs a timer a call, and does not cover the wait for a reply.
    commandOptions: { timeout: undefined },
    maintNotifications: 'disabled',
  });
}

export type Client = ReturnType<typeof newClient>;
