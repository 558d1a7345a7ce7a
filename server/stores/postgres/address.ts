/** "PostgreSQL at host:port", for messages. Throws if it is no such URL, in words that hold none of it. */
export function describeAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  // With a bare / ? or # in it, part of a password would be taken for the host, and be shown.
  if (
    !url ||
    !/^postgres(ql)?:$/.test(url.protocol) ||
    url.hash ||
    (!url.username && `${url.pathname}${url.search}`.includes('@')) ||
    url.pathname.includes('@')
  ) {
    throw new Error(
      'The PostgreSQL URL must look like postgres://user[:password]@host[:port]/database[?sslmode=verify-full], ' +
        'with any of / ? # % in the password percent-encoded.',
    );
  }
  return `PostgreSQL at ${url.searchParams.get('host') ?? url.hostname}:${url.port || '5432'}`;
}
