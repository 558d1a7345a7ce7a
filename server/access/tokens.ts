import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { generationOf, type Table, type Viewer } from '../../shared/engine/model/table.ts';
import type { Links } from '../../shared/engine/protocol/http.ts';

/** What a genuine token claims: a shared link or a seat's id, and that link's generation (G8). */
export interface TokenClaims {
  link: string;
  generation: number;
}

export const newSecret = () => randomBytes(32).toString('base64url');

const signature = (secret: string, claim: string) =>
  createHmac('sha256', secret).update(claim).digest('hex').slice(0, 32);

export function tokenFor(secret: string, { link, generation }: TokenClaims): string {
  const claim = `${link}.${generation}`;
  return `${claim}.${signature(secret, claim)}`;
}

/** Proves who made a request for a seat back. The log holds only the request's id. */
export const ticketFor = (secret: string, requestId: string) =>
  signature(secret, `seat request ${requestId}`);

const digest = (text: string) => createHash('sha256').update(text).digest();

/** In constant time, whatever the lengths. */
export const isSameSecret = (one: string, other: string) => timingSafeEqual(digest(one), digest(other));

/** It takes only the secret, so a forged token cannot make a node load a table. */
export function readToken(secret: string, token: string): TokenClaims | undefined {
  const [link = '', generation] = token.split('.');
  const claims = { link, generation: Number(generation) };
  return isSameSecret(token, tokenFor(secret, claims)) ? claims : undefined;
}

export const isCurrent = (table: Table, { link, generation }: TokenClaims) =>
  generationOf(table, link) === generation;

/** Nothing, for an invite: it only lets its holder take a seat. */
export function viewerOf({ link }: TokenClaims): Viewer | undefined {
  if (link === 'invite') return undefined;
  return link === 'gm' || link === 'spectator' ? { role: link } : { role: 'player', seatId: link };
}

export function linksOf(secret: string, { generations, seats }: Table): Links {
  const token = (link: string, generation: number) => tokenFor(secret, { link, generation });
  return {
    gm: token('gm', generations.gm),
    invite: token('invite', generations.invite),
    spectator: token('spectator', generations.spectator),
    seats: Object.fromEntries(Object.values(seats).map(({ id, generation }) => [id, token(id, generation)])),
  };
}
