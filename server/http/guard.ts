import type { FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { FIRST_PROBLEM } from '../../shared/engine/problems.ts';
import type { Viewer } from '../../shared/engine/table/table.ts';
import { describeProblem } from '../../shared/game/core/field-names.ts';
import type { TableInfo } from '../../shared/protocol/http.ts';
import { addressOf, type Trust } from '../access/address.ts';
import { TOO_MANY, type Rate } from '../access/rates.ts';
import { isSameSecret, viewerOf, type TokenClaims } from '../access/tokens.ts';
import { RequestError } from '../request-errors.ts';
import type { ReadJob } from '../live/readers.ts';
import { admissionOf, type Access, type Admission, type Tables } from '../live/tables.ts';
import type { Node } from '../node.ts';
import { hasLeft } from './transfers.ts';

export const roleOf = (claims: TokenClaims): TableInfo['role'] => viewerOf(claims)?.role ?? 'invite';

const forbidden = (message: string) => new RequestError(403, 'forbidden', message);

const bearerOf = ({ headers }: FastifyRequest) =>
  /^Bearer +(.+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';

export function parse<Schema extends z.ZodType>(schema: Schema, input: unknown): z.infer<Schema> {
  const parsed = schema.safeParse(input, FIRST_PROBLEM);
  if (!parsed.success) throw new RequestError(400, 'invalid', describeProblem(parsed.error));
  return parsed.data;
}

/** A request that has been let in to a table, which may be damaged. */
export interface TableRequest extends Access {
  /** It stops if the client leaves, or its link is revoked. */
  read<Result>(kind: 'read' | 'download', read: (reading: ReadJob) => Promise<Result>): Promise<Result>;
}

/** Who may use a route, and how often. Each method throws the refusal. */
export class Guard {
  constructor(
    private readonly node: Node,
    private readonly tables: Tables,
    private readonly trust: Trust | undefined,
    private readonly hostKey: string | undefined,
  ) {}

  get needsKey(): boolean {
    return this.hostKey !== undefined;
  }

  /** Anyone, or on a server with a key, whoever has it. */
  tableCreator(request: FastifyRequest, rate: Rate, key = bearerOf(request)): void {
    const { rates } = this.node;
    const address = addressOf(request.raw, this.trust);
    if (this.hostKey !== undefined) {
      // Before the comparison: a key is chosen by a person, and could be guessed.
      if (!rates.hasRoom('badTokens', address)) throw TOO_MANY.badTokens;
      if (!isSameSecret(key, this.hostKey)) {
        rates.take('badTokens', address);
        throw new RequestError(401, 'forbidden', "Making a table on this server needs its host's key.");
      }
    }
    rates.demand(rate, address);
  }

  /** Any good token of the table in the path. */
  async anyLink(request: FastifyRequest, rate: Rate): Promise<TableRequest> {
    const { id } = request.params as { id: string };
    const address = addressOf(request.raw, this.trust);
    const access = await this.tables.access(id, bearerOf(request), address);
    const { claims, readers } = access;
    // Apart for GMs, since a whole room can share one address.
    this.node.rates.demand(rate, claims.link === 'gm' ? `gm ${address}` : address);
    const reader = { claims, isGone: () => hasLeft(request) };
    return { ...access, read: (kind, read) => readers.run(kind, reader, read) };
  }

  async invite(request: FastifyRequest, rate: Rate): Promise<Admission> {
    const access = await this.anyLink(request, rate);
    if (access.claims.link !== 'invite') throw forbidden('Taking a seat needs the invite link.');
    return admissionOf(access);
  }

  async viewer(request: FastifyRequest, rate: Rate): Promise<TableRequest & { viewer: Viewer }> {
    const access = await this.anyLink(request, rate);
    const viewer = viewerOf(access.claims);
    if (!viewer) throw forbidden('This is an invite: take a seat first.');
    return { ...access, viewer };
  }

  async gm(request: FastifyRequest, rate: Rate): Promise<TableRequest> {
    const access = await this.anyLink(request, rate);
    if (access.claims.link !== 'gm') throw forbidden('Only the GM can do that.');
    return access;
  }
}
