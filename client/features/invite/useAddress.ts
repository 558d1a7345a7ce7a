import { useCallback, useEffect, useReducer } from 'react';
import type { TableAddress } from '../../../shared/engine/client.ts';
import { getAddress, makeLink } from '../../connection/index.ts';
import { useReading, useLive, useTable } from '../../table/index.ts';

/** A tunnel can die and come back at another address while this page's own connection holds. */
const ASKS_APART_MS = 3000;

const PRIVATE: TableAddress = { status: 'private' };

/** The server's public address, once it is known, and links that carry it. With none, they carry this page's. */
export function useAddress() {
  const { access } = useTable();
  const live = useLive();
  const [asks, askAgain] = useReducer((count: number) => count + 1, 0);
  const read = useCallback(() => getAddress(access), [access]);
  const { value, error } = useReading(`${live.status} ${asks}`, read, 0);
  const address = value ?? (error ? PRIVATE : undefined);

  const isShared = address !== undefined && address.status !== 'private';
  useEffect(() => {
    if (!isShared) return;
    const timer = setInterval(askAgain, ASKS_APART_MS);
    return () => clearInterval(timer);
  }, [isShared]);

  const base = address?.status === 'open' ? address.url : access.base;
  const linkOf = (token: string, page?: 'overlay') => makeLink({ ...access, base, token }, page);
  return { address, linkOf, askAgain };
}
