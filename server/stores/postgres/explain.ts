import pg from 'pg';
import { TimedOut } from '../deadlines.ts';
import { isUnknownAuthority, reason } from '../errors.ts';
import { StoreUnavailable } from '../store.ts';

/** PostgreSQL has a code for it, and poolers only words. */
export const isOutOfConnections = (error: unknown) =>
  error instanceof pg.DatabaseError && (error.code === '53300' || /max.client.conn/i.test(error.message));

const REMEDIES: [applies: (error: unknown) => boolean, remedy: string][] = [
  [
    isUnknownAuthority,
    "Download your provider's CA certificate, and add sslrootcert=FILE to the URL. " +
      'If it has none, sslmode=no-verify encrypts without checking who answers',
  ],
  [
    (error) => /does not match certificate/.test(reason(error)),
    "Use a name that the certificate has, or sslmode=verify-ca with your provider's sslrootcert=FILE",
  ],
  [
    (error) => /no encryption|SSL (off|.*required)/i.test(reason(error)),
    'If it takes only TLS, add sslmode=verify-full to the URL',
  ],
  [isOutOfConnections, 'Allow it more connections, or run fewer nodes'],
  [(error) => error instanceof TimedOut, 'A synchronous standby that is away does that too'],
];

/** Only the message is kept: the driver's errors hold its settings, and a statement's values. */
export function explain(error: unknown, where: string): StoreUnavailable {
  if (error instanceof StoreUnavailable) return error;
  // The driver gives this one no type of its own, and words it for those who know its protocol.
  if (/client password must be/.test(reason(error)))
    return new StoreUnavailable(`${where} needs a password. Put it in the URL, or in PGPASSWORD.`);
  const what = error instanceof pg.DatabaseError ? `${where} refused` : `Cannot reach ${where}`;
  const [, remedy] = REMEDIES.find(([applies]) => applies(error)) ?? [];
  return new StoreUnavailable(`${what}: ${reason(error)}${remedy ? `. ${remedy}.` : ''}`);
}
