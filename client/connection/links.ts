import { LIMITS } from '../../shared/limits.ts';

/** How far a delayed connection has got. */
export interface Shown {
  readonly seq: number;
  /** Resolves once it has shown all that has happened by now. */
  caughtUp: () => Promise<void>;
}

/** All that a link holds, and all that it takes to reach a table. */
export interface Access {
  /** Where the server is, with any sub-path: `https://example.org/games/table`. */
  base: string;
  tableId: string;
  token: string;
  /** How many seconds a spectator's connection stays behind the table. */
  delay?: number;
  /** A delayed connection puts this in its snapshot's access, so that what is read with that keeps in step. */
  shown?: Shown;
}

export const urlUnder = (base: string, path: string) => new URL(path, base.replace(/\/*$/, '/'));

export function makeLink({ base, tableId, token, delay }: Access, page?: 'overlay' | 'stream'): string {
  const url = urlUnder(base, `t/${encodeURIComponent(tableId)}${page ? `/${page}` : ''}`);
  if (delay) url.searchParams.set('delay', String(delay));
  url.hash = token;
  return url.href;
}

export const BAD_DELAY = `A link’s delay is a whole number of seconds, from 0 to ${LIMITS.delaySeconds}.`;

/** The delay in a link's query, which is 0 if it names none. Nothing, if it is not one that can be kept. */
export function readDelay(query: string): number | undefined {
  const text = new URLSearchParams(query).get('delay') ?? '';
  return /^\d*$/.test(text) && Number(text) <= LIMITS.delaySeconds ? Number(text) : undefined;
}

const LINK = /^(https?:\/\/[^?#]+)\/t\/([\w-]+)(?:\/overlay|\/stream)?\/?(\?[^#]*)?#(\S+)$/i;

export function readLink(link: string): Access {
  const [, base, tableId, query = '', token] = LINK.exec(link.trim()) ?? [];
  // The message leaves the link out, since it may hold a token.
  if (!base || !tableId || !token) throw new Error('A link to a table looks like http://HOST/t/ID#TOKEN.');
  const delay = readDelay(query);
  if (delay === undefined) throw new Error(BAD_DELAY);
  return { base, tableId, token, ...(delay > 0 && { delay }) };
}
