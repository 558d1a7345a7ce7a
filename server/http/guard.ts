import type { FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { describeProblem, FIRST_PROBLEM } from '../../shared/engine/messages/problems.ts';
import type { Viewer } from '../../shared/engine/model/table.ts';
import type { ServerInfo, TableInfo } from '../../shared/engine/protocol/http.ts';
import type { Callers } from '../access/callers.ts';
import { TOO_MANY, type Rate } from '../access/rates.ts';
import { isSameSecret, viewerOf, type TokenClaims } from '../access/tokens.ts';
import { RequestError } from '../access/request-errors.ts';
import type { ReadJob } from '../live/readers.ts';
import { admissionOf, type Access, type Admission, type Tables } from '../live/open-tables.ts';
import type { Node } from '../live/node.ts';
import { hasLeft } from './streams.ts';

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

/** `isMade` if the host chose none, and the server made one because it is shared. */
export interface HostKey {
  text: string;
  isMade: boolean;
}

const HOST_ONLY =
  'Only its host makes tables on this server. If that is you, open the link that Retcon printed.';
const NEEDS_KEY = "Making a table on this server needs its host's key.";

/** Who may use a route, and how often. Each method throws the refusal. */
export class Guard {
  constructor(
    private readonly node: Node,
    private readonly tables: Tables,
    private readonly callers: Callers,
    private readonly hostKey: HostKey | undefined,
  ) {}

  /** It says nothing of a key that a person chose, which could be guessed here without limit. */
  serverInfo(request: FastifyRequest): ServerInfo {
    if (!this.hostKey?.isMade) return { needsKey: this.hostKey !== undefined };
    const needsKey = !this.#isHost(request, bearerOf(request));
    return { needsKey, hostOnly: needsKey };
  }

  anyone({ raw }: FastifyRequest, rate: Rate): void {
    this.node.rates.demand(rate, this.callers.addressOf(raw));
  }

  /** Anyone, or on a server with a key, whoever has it. */
  tableCreator(request: FastifyRequest, rate: Rate, key = bearerOf(request)): void {
    const { rates } = this.node;
    const address = this.callers.addressOf(request.raw);
    if (this.hostKey) {
      // Before the comparison: a key that a person chose could be guessed.
      if (!this.hostKey.isMade && !rates.hasRoom('badTokens', address)) throw TOO_MANY.badTokens;
      if (!this.#isHost(request, key)) {
        rates.take('badTokens', address);
        throw new RequestError(401, 'forbidden', this.hostKey.isMade ? HOST_ONLY : NEEDS_KEY);
      }
    }
    rates.demand(rate, address);
  }

  #isHost({ raw }: FastifyRequest, key: string): boolean {
    if (!this.hostKey) return false;
    return isSameSecret(key, this.hostKey.text) || (this.hostKey.isMade && this.callers.isAtThisMachine(raw));
  }

  /** Any good token of the table in the path. */
  async anyLink(request: FastifyRequest, rate: Rate): Promise<TableRequest> {
    const { id } = request.params as { id: string };
    const address = this.callers.addressOf(request.raw);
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
