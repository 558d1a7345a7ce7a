import { ErrorReply } from 'redis';
import { isUnknownAuthority, reason } from '../errors.ts';
import { StoreUnavailable } from '../store.ts';
import { type Address, nameOf } from './address.ts';

/** It is down, loading or between masters. That passes, as a mistake in its URL does not. */
export class Away extends StoreUnavailable {}

/** One outage shows in many ways: a closed socket, a refused one, silence. */
export class Unreachable extends Away {
  constructor(
    readonly address: Address,
    cause: unknown,
  ) {
    const remedy = isUnknownAuthority(cause)
      ? ". Download your provider's CA certificate, and give its path in NODE_EXTRA_CA_CERTS."
      : '';
    super(`Cannot reach Redis at ${nameOf(address)}: ${reason(cause)}${remedy}`, { cause });
  }
}

export const SENTINEL =
  'is a Sentinel, which holds no data: give --redis the address of the master that it watches.';

const PASSING = /^(LOADING|BUSY|MASTERDOWN|CLUSTERDOWN|ERR max number of clients)/;

function meaningOf(reply: string, address: Address): string {
  if (reply.startsWith('WRONGPASS')) return 'refused the user name or password.';
  if (reply.startsWith('NOAUTH')) return `needs a password: give it as redis://:PASSWORD@${nameOf(address)}.`;
  // A URL that names a database fails on this, before INFO can say what the server is.
  if (reply.startsWith("ERR unknown command 'SELECT'")) return SENTINEL;
  if (reply.startsWith('OOM')) return 'is full (OOM): raise its maxmemory, or delete a table.';
  if (/^NOPERM.*channel/.test(reply))
    return 'lets this user use no channels (NOPERM): add "&retcon:*" to it with ACL SETUSER.';
  // Redis echoes an unknown command's arguments, and those of HELLO hold the password.
  const said = reply.replace(/,? (with args beginning with|script: ).*/, '');
  return reply.startsWith('NOPERM')
    ? `denies this user something that Retcon needs, which ACL SETUSER can allow: ${said}`
    : `refused a command: ${said}`;
}

/** Words any failure for the host, in one line that holds no password. */
export function explain(error: unknown, address: Address): StoreUnavailable {
  if (error instanceof StoreUnavailable) return error;
  if (!(error instanceof ErrorReply)) return new Unreachable(address, error);
  const Failure = PASSING.test(reason(error)) ? Away : StoreUnavailable;
  return new Failure(`Redis at ${nameOf(address)} ${meaningOf(reason(error), address)}`);
}
