import type { Entry } from '../../shared/engine/model/entry.ts';
import type { RefusalCode } from '../../shared/engine/messages/refusal.ts';
import type { Request } from '../../shared/engine/table/permission.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { TokenClaims } from '../access/tokens.ts';

export interface ErrorReply {
  code: RefusalCode;
  message: string;
}

/** Only a command's first sending has its `entry` at hand. */
export type Outcome = { seq: number; entry?: Entry } | ErrorReply;

export const isErrorReply = (outcome: Outcome): outcome is ErrorReply => 'code' in outcome;

/** Whoever waits for a command's outcome. */
export interface Client {
  readonly claims: TokenClaims;
  answer(outcome: Outcome, commandId: string | undefined): void;
}

/** G2: a sender's link and command id. The id is quoted, as a store would blur ids that are not well-formed text. */
export const commandKeyOf = (link: string, commandId: string | undefined) =>
  commandId === undefined ? undefined : `${link}:${JSON.stringify(commandId)}`;

/** A command on its way through a table's queue. */
export class QueuedCommand {
  readonly key: string | undefined;
  due = performance.now() + LIMITS.commandSeconds * 1000;
  /** How often another node has got in ahead of a commit that it led. */
  losses = 0;
  /** Where the log holds this command already, once the store has said so. */
  landedAt: number | undefined;
  answered = false;

  /** A command that is `overRate` still queues, since it may be a retry, which is never refused. */
  constructor(
    readonly client: Client,
    readonly request: Request & { commandId?: string; retry?: boolean },
    readonly overRate?: ErrorReply,
  ) {
    this.key = commandKeyOf(client.claims.link, request.commandId);
  }

  /** The first answer stands: a command can run out of time while its append is in flight. */
  answer(outcome: Outcome): void {
    if (this.answered) return;
    this.answered = true;
    this.client.answer(outcome, this.request.commandId);
  }
}
