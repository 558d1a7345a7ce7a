import pg from 'pg';
import { listed } from '../../../shared/english.ts';
import { reason } from '../errors.ts';

/** The driver ignores what it does not know, so a slip in `sslmode` would send the log in plain text. */
const OPTIONS = [
  'sslmode',
  'sslrootcert',
  'sslcert',
  'sslkey',
  'sslnegotiation',
  'uselibpqcompat',
  'host',
  'port',
  'user',
  'password',
  'options',
  'application_name',
];

const MALFORMED =
  'The PostgreSQL URL must look like postgres://user[:password]@host[:port]/database[?sslmode=verify-full], ' +
  'with any of / ? # % @ in the password percent-encoded.';

/** "PostgreSQL at host:port", for messages. Throws if it is no such URL, in words that hold none of it. */
export function describeAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  // With a bare / ? or # in it, part of a password would be taken for the host, and be shown.
  if (
    !url ||
    !/^postgres(ql)?:$/.test(url.protocol) ||
    url.hash ||
    `${url.pathname}${url.search}`.includes('@')
  )
    throw new Error(MALFORMED);
  if ([...url.searchParams].some(([name, value]) => !OPTIONS.includes(name) || value === ''))
    throw new Error(
      `The PostgreSQL URL has an option that is empty or unknown. It takes ${listed(OPTIONS)}.`,
    );
  try {
    // As the driver reads it, since variables such as PGPORT fill in what the URL leaves out.
    const { host, port } = new pg.Client(text);
    return `PostgreSQL at ${host}:${port}`;
  } catch (cause) {
    throw new Error(
      cause instanceof URIError
        ? MALFORMED
        : `The PostgreSQL URL's TLS options cannot be used: ${reason(cause)}`,
      { cause },
    );
  }
}
