import pg from 'pg';

/** "PostgreSQL at host:port", for messages. Throws if it is no such URL, in words that hold none of it. */
export function describeAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  // With a bare / ? or # in it, part of a password would be taken for the host, and be shown.
  if (
    !url ||
    !/^postgres(ql)?:$/.test(url.protocol) ||
    url.hash ||
    `${url.pathname}${url.search}`.includes('@')
  ) {
    throw new Error(
      'The PostgreSQL URL must look like postgres://user[:password]@host[:port]/database[?sslmode=verify-full], ' +
        'with any of / ? # % @ in the password percent-encoded.',
    );
  }
  // As the driver reads it, since variables such as PGPORT fill in what the URL leaves out.
  const { host, port } = new pg.Client(text);
  return `PostgreSQL at ${host}:${port}`;
}
