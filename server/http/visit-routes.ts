import { createHash } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { LIMITS } from '../../shared/limits.ts';
import {
  keepVisitsRequest,
  recallVisitsRequest,
  visitList,
  type Visit,
  type VisitList,
} from '../../shared/engine/protocol/http.ts';
import { isFromOtherSite } from '../access/address.ts';
import { RequestError } from '../access/request-errors.ts';
import { parse } from './guard.ts';

/** nginx allows 4 KiB for all the headers of an answer. */
const COOKIE_BYTES = 2800;
/** 400 days, the longest that browsers allow. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

const OTHER_SITE = new RequestError(403, 'forbidden', "Only Retcon's own pages can do that.");

/** Browsers share a cookie among all the ports of a host, where other Retcon servers may be. */
const cookieName = (base: string) => `retcon-${createHash('sha256').update(base).digest('hex').slice(0, 8)}`;

/** As many of the first visits as fit. */
function pack(visits: Visit[]): string {
  const packed = deflateRawSync(JSON.stringify({ visits })).toString('base64url');
  const fitting = Math.floor((visits.length * COOKIE_BYTES) / packed.length);
  return packed.length <= COOKIE_BYTES ? packed : pack(visits.slice(0, fitting));
}

function unpack(packed = ''): VisitList {
  try {
    const json = inflateRawSync(Buffer.from(packed, 'base64url'), { maxOutputLength: LIMITS.requestBytes });
    return visitList.parse(JSON.parse(json.toString()));
  } catch {
    return { visits: [] };
  }
}

function ownPageOnly({ raw }: FastifyRequest): void {
  if (isFromOtherSite(raw)) throw OTHER_SITE;
}

/**
 * Safari clears what a page has stored after a week without a visit, but not a cookie that the server set. So a copy of
 * the browser's seats is kept in one. No other route reads it, and these take only JSON, which another site cannot send.
 */
export function visitRoutes(app: FastifyInstance): void {
  app.post('/api/visits/keep', (request, reply) => {
    ownPageOnly(request);
    const { base, visits } = parse(keepVisitsRequest, request.body);
    // With no Path, it is sent to these two routes alone, under whatever prefix a proxy strips.
    const cookie = [
      `${cookieName(base)}=${pack(visits)}`,
      `Max-Age=${visits.length > 0 ? COOKIE_SECONDS : 0}`,
      'HttpOnly',
      'SameSite=Strict',
      ...(base.startsWith('https:') ? ['Secure'] : []),
    ];
    return reply.code(204).header('set-cookie', cookie.join('; ')).send();
  });

  app.post('/api/visits/recall', (request): VisitList => {
    ownPageOnly(request);
    const name = cookieName(parse(recallVisitsRequest, request.body).base);
    return unpack(new RegExp(`(?:^|; *)${name}=([\\w-]*)`).exec(request.headers.cookie ?? '')?.[1]);
  });
}
