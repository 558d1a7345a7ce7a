import { isIP } from 'node:net';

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

export const nameOf = ({ host, port }: Address) => `${isIP(host) === 6 ? `[${host}]` : host}:${port}`;

export function parseTarget(text: string): Target {
  try {
    const { protocol, hostname, port, pathname, username, password } = new URL(text);
    if (/^rediss?:$/.test(protocol) && hostname && /^(\/\d*)?$/.test(pathname)) {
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

/** Options for any client of this target. By default it reconnects for ever, and fails calls meanwhile. */
export function clientOptions(target: Target, reconnect = true) {
  const reconnectStrategy = reconnect ? (tries: number) => Math.min(50 * 2 ** tries, 500) : (false as const);
  const servername = isIP(target.host) ? {} : { servername: target.host };
  return {
    ...target.credentials,
    database: target.database,
    socket: target.tls ? { reconnectStrategy, tls: true as const, ...servername } : { reconnectStrategy },
    disableOfflineQueue: true,
    commandsQueueMaxLength: 100_000,
    // The client's own time-out costs a timer a call, and does not cover the wait for a reply.
    commandOptions: { timeout: undefined },
    maintNotifications: 'disabled' as const,
  };
}
