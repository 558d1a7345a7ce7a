import pg, { type ClientConfig } from 'pg';
import { listed } from '../../../shared/english.ts';
import { reason } from '../errors.ts';

/** The driver ignores what it does not know, so a slip in `sslmode` would send the log in plain text. */
const OPTIONS = [
  'sslmode',
  'sslrootcert',
  'sslcert',
  'sslkey',
  'sslnegotiation',
  'channel_binding',
  'uselibpqcompat',
  'host',
  'port',
  'user',
  'password',
  'options',
  'application_name',
  'connect_timeout',
];

/** Providers add these for other programs. They say nothing that Retcon needs to know. */
const FOR_OTHERS = ['pgbouncer', 'supa', 'schema', 'connection_limit', 'pool_timeout'];

const MALFORMED =
  'The PostgreSQL URL must look like postgres://user[:password]@host[:port]/database[?sslmode=verify-full], ' +
  'with any of / ? # % @ in the password percent-encoded.';

/** Rewrites the TLS options that providers write for libpq as the driver takes them. None is made weaker. */
function translateTls(options: URLSearchParams): void {
  const trustsSystem = options.get('sslrootcert') === 'system';
  if (trustsSystem) options.delete('sslrootcert');
  const mode = options.get('sslmode');
  if (trustsSystem || (mode === null && options.get('channel_binding') === 'require'))
    options.set('sslmode', 'verify-full');
  else if (mode === 'verify-ca' && options.has('sslrootcert')) options.set('uselibpqcompat', 'true');
  // The driver does this too, and prints a page of warnings about it.
  else if (['prefer', 'require', 'verify-ca'].includes(mode ?? '') && !options.has('uselibpqcompat'))
    options.set('sslmode', 'verify-full');
}

function readUrl(text: string): ClientConfig {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  // With a bare / ? or # in it, part of a password would be taken for the host, and be shown.
  if (
    !url ||
    !/^postgres(ql)?:$/.test(url.protocol) ||
    url.hash ||
    `${url.pathname}${url.search}`.includes('@')
  )
    throw new Error(MALFORMED);
  const options = url.searchParams;
  for (const name of FOR_OTHERS) options.delete(name);
  if ([...options].some(([name, value]) => !OPTIONS.includes(name) || value === ''))
    throw new Error(
      `The PostgreSQL URL has an option that is empty or unknown. It takes ${listed(OPTIONS)}.`,
    );
  const seconds = options.get('connect_timeout') ?? '0';
  if (!/^\d{1,6}$/.test(seconds))
    throw new Error("The PostgreSQL URL's connect_timeout must be a whole number of seconds.");
  translateTls(options);
  return {
    connectionString: url.href,
    enableChannelBinding: ['prefer', 'require'].includes(options.get('channel_binding') ?? ''),
    // To libpq, 0 is for ever, which no call here may take.
    ...(Number(seconds) > 0 && { connectionTimeoutMillis: Number(seconds) * 1000 }),
    fallback_application_name: 'retcon',
  };
}

/** The driver's settings, and "PostgreSQL at host:port" for messages. Throws if it is no such URL, in words that hold none of it. */
export function parseAddress(text: string): { config: ClientConfig; where: string } {
  const config = readUrl(text);
  try {
    // As the driver reads it, since variables such as PGPORT fill in what the URL leaves out.
    const { host, port } = new pg.Client(config);
    return { config, where: `PostgreSQL at ${host}:${port}` };
  } catch (cause) {
    throw new Error(
      cause instanceof URIError
        ? MALFORMED
        : `The PostgreSQL URL's TLS options cannot be used: ${reason(cause)}`,
      { cause },
    );
  }
}

export const describeAddress = (text: string) => parseAddress(text).where;
