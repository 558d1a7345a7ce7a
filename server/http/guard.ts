import type { FastifyRequest } from 'fastify';
import type { z } from 'zod';
import type { TableInfo } from '../../shared/protocol/http.ts';
import { describeProblem } from '../../shared/protocol/problems.ts';
import type { Table, Viewer } from '../../shared/table/table.ts';
import { addressOf, type Trust } from '../access/address.ts';
import { TOO_MANY, type Rate } from '../access/rates.ts';
import { isSameSecret, viewerOf, type Pass } from '../access/tokens.ts';
import { Failure } from '../failures.ts';
import type { Admission, Tables } from '../live/tables.ts';
import type { Node } from '../node.ts';

export const roleOf = (pass: Pass): TableInfo['role'] => viewerOf(pass)?.role ?? 'invite';

const forbidden = (message: string) => new Failure(403, 'forbidden', message);

const bearerOf = ({ headers }: FastifyRequest) =>
  /^Bearer +(.+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';

export function parse<Schema extends z.ZodType>(schema: Schema, input: unknown): z.infer<Schema> {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw new Failure(400, 'invalid', describeProblem(parsed.error));
  return parsed.data;
}

/** The entry that a request names, or else the newest. */
export function seqIn(table: Table, seq = table.seq): number {
  if (seq <= table.seq) return seq;
  throw new Failure(404, 'not-found', `There is no entry #${seq}: the newest is #${table.seq}.`);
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
  founder(request: FastifyRequest, rate: Rate): void {
    this.demandKey(request, bearerOf(request));
    this.node.rates.demand(rate, addressOf(request.raw, this.trust));
  }

  /** On a server with a key, nothing makes a table without it. */
  demandKey(request: FastifyRequest, key = ''): void {
    if (this.hostKey === undefined) return;
    const { rates } = this.node;
    const address = addressOf(request.raw, this.trust);
    // Before the comparison: a key is chosen by a person, and could be guessed.
    if (!rates.hasRoom('badTokens', address)) throw TOO_MANY.badTokens;
    if (isSameSecret(key, this.hostKey)) return;
    rates.take('badTokens', address);
    throw new Failure(401, 'forbidden', "Making a table on this server needs its host's key.");
  }

  /** Any good token of the table in the path. */
  async anyLink(request: FastifyRequest, rate: Rate): Promise<Admission> {
    const { id } = request.params as { id: string };
    const address = addressOf(request.raw, this.trust);
    const admission = await this.tables.admit(id, bearerOf(request), address);
    this.node.rates.demand(rate, address);
    return admission;
  }

  async invite(request: FastifyRequest, rate: Rate): Promise<Admission> {
    const admission = await this.anyLink(request, rate);
    if (admission.pass.link !== 'invite') throw forbidden('Taking a seat needs the invite link.');
    return admission;
  }

  async viewer(request: FastifyRequest, rate: Rate): Promise<Admission & { viewer: Viewer }> {
    const admission = await this.anyLink(request, rate);
    const viewer = viewerOf(admission.pass);
    if (!viewer) throw forbidden('This is an invite: take a seat first.');
    return { ...admission, viewer };
  }

  async gm(request: FastifyRequest, rate: Rate): Promise<Admission> {
    const admission = await this.anyLink(request, rate);
    if (admission.pass.link !== 'gm') throw forbidden('Only the GM can do that.');
    return admission;
  }
}
