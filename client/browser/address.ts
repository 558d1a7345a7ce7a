import { readDelay, type Access } from '../connection/links.ts';
import { BASE } from './site.ts';
import { linkOf, visits } from './visits.ts';

const PATH = location.pathname.slice(new URL(BASE).pathname.length);
const [, tableId, page] = /^t\/([\w-]+)(?:\/(overlay|stream))?\/?$/.exec(PATH) ?? [];

export const IS_HOME = PATH === '' || PATH === 'index.html';
export const IS_OVERLAY = page === 'overlay';
export const IS_STREAM_SETUP = page === 'stream';
export const TABLE_ID = tableId;

/** The link opens the table by itself, as an invite does not. */
export const HAS_TOKEN = tableId !== undefined && !['', 'invite'].includes(linkOf(location.hash.slice(1)));

/** Undefined if the link's delay is a wrong one. */
export const DELAY = IS_STREAM_SETUP ? 0 : readDelay(location.search);

export const accessBy = (token: string | undefined): Access | undefined =>
  tableId && token && DELAY !== undefined ? { base: BASE, tableId, token, delay: DELAY } : undefined;

/** The entry that this page's link leads to. `keepToken` takes it out of the address, so a reload shows the live table. */
export const LINKED_ENTRY = Number(/[?&]entry=([1-9]\d{0,8})(?!\d)/.exec(location.search)?.[1]) || undefined;

/** `address` has no `#`, and may have a delay. */
export const toEntry = (address: string, seq: number) =>
  `${address}${address.includes('?') ? '&' : '?'}entry=${seq}`;

const tabState = () => (history.state ?? {}) as { token?: string };

/**
 * People share a page by copying its address, so only a token that is meant for sharing stays in it.
 * Any other goes into the tab's history, where a reload finds it.
 */
export function keepToken(token: string): void {
  const isForSharing = ['invite', 'spectator'].includes(linkOf(token));
  const query = new URLSearchParams(location.search);
  query.delete('entry');
  const kept = query.toString();
  history.replaceState(
    { ...tabState(), token },
    '',
    `${location.pathname}${kept && `?${kept}`}${isForSharing ? `#${token}` : ''}`,
  );
}

/** The token in the address, or else the one that this tab or this browser last had at the table. */
export function findToken(): string | undefined {
  const given = location.hash.slice(1);
  const { token: own } = tabState();
  // What the browser remembers is never put on a stream.
  if (given || IS_OVERLAY) return given || own;
  const here = visits.get().filter((visit) => visit.tableId === tableId);
  // Another tab may have the same link's newer token.
  if (own) return here.find(({ token }) => linkOf(token) === linkOf(own))?.token ?? own;
  return (here.find(({ role }) => role !== 'spectator') ?? here[0])?.token;
}
