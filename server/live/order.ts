import type { Entry } from '../../shared/history/entry.ts';
import type { RefusalCode } from '../../shared/protocol/codes.ts';
import { LIMITS } from '../../shared/protocol/limits.ts';
import type { Request } from '../../shared/table/permission.ts';
import type { Pass } from '../access/tokens.ts';

export interface Refused {
  code: RefusalCode;
  message: string;
}

/** Only a command's first sending has its `entry` at hand. */
export type Outcome = { seq: number; entry?: Entry } | Refused;

export const isRefused = (outcome: Outcome): outcome is Refused => 'code' in outcome;

/** Whoever waits for a command's outcome. */
export interface Client {
  readonly pass: Pass;
  answer(outcome: Outcome, commandId: string | undefined): void;
}

/** A command on its way through a table's queue. */
export class Order {
  /** G2: the seat and its command id. The id is quoted, as a store would blur ids that are not well-formed text. */
  readonly key: string | undefined;
  readonly due = performance.now() + LIMITS.commandSeconds * 1000;
  /** Where the log holds this command already, once the store has said so. */
  landedAt: number | undefined;
  answered = false;

  /** An order that is `overRate` still queues, since it may be a retry, which is never refused. */
  constructor(
    readonly client: Client,
    readonly request: Request & { commandId?: string; retry?: boolean },
    readonly overRate?: Refused,
  ) {
    const { commandId } = request;
    this.key = commandId === undefined ? undefined : `${client.pass.link}:${JSON.stringify(commandId)}`;
  }

  /** The first answer stands: an order can run out of time while its append is in flight. */
  answer(outcome: Outcome): void {
    if (this.answered) return;
    this.answered = true;
    this.client.answer(outcome, this.request.commandId);
  }
}
