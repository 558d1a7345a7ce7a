import type { RefusalCode } from '../../shared/engine/messages/refusal.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { ClientMessage, ServerMessage } from '../../shared/engine/protocol/messages.ts';

type Request = Extract<ClientMessage, { type: 'command' }>;
export type Ack = Extract<ServerMessage, { type: 'ack' }>;
export type RefusedReply = Extract<ServerMessage, { type: 'refused' }>;

/** No answer came in time. It may have happened: sending it again with this `id` makes it happen once. */
export interface Expired {
  type: 'expired';
  id: string;
  message: string;
}

export type Outcome = Ack | RefusedReply | Expired;

export const refused = (id: string, code: RefusalCode, message: string): RefusedReply => ({
  type: 'refused',
  id,
  code,
  message,
});

interface Waiting {
  request: Request;
  /** By the wall clock, which unlike a timer runs on while a laptop sleeps. */
  expiresAt: number;
  sent: boolean;
  settle: (outcome: Outcome) => void;
}

/** Commands that await their answer. One is sent at a time, so that none overtakes one that must be resent. */
export class Outbox {
  #queue: Waiting[] = [];
  /** Returns false while there is no table to send to. */
  readonly #transmit: (request: Request) => boolean;

  constructor(transmit: (request: Request) => boolean) {
    this.#transmit = transmit;
  }

  async add(request: Request): Promise<Outcome> {
    if (this.#queue.length >= LIMITS.commandsQueuedPerClient)
      return refused(request.id, 'rate-limited', 'Too many commands are waiting to be sent.');
    return new Promise((settle) => {
      this.#queue.push({ request, expiresAt: Date.now() + LIMITS.resendSeconds * 1000, sent: false, settle });
      if (this.#queue.length === 1) this.flush();
    });
  }

  /** Takes back a command that has never left. One that has may have happened. */
  withdraw(id: string): void {
    const waiting = this.#queue.find(({ request, sent }) => request.id === id && !sent && !request.retry);
    if (!waiting) return;
    this.#queue = this.#queue.filter((each) => each !== waiting);
    waiting.settle(refused(id, 'stale', 'It was cancelled before it was sent.'));
  }

  flush(): void {
    const message = 'The table did not answer in time. It is safe to send this again.';
    // One that the server has is waited for, since a correction can take long. A lost connection unsends it.
    while (this.#queue[0] && !this.#queue[0].sent && this.#queue[0].expiresAt <= Date.now())
      this.#settleFirst({ type: 'expired', id: this.#queue[0].request.id, message });

    const [first] = this.#queue;
    if (first && !first.sent) first.sent = this.#transmit(first.request);
  }

  answer(answer: Ack | RefusedReply): void {
    const [first] = this.#queue;
    if (!first?.sent || (answer.id ?? first.request.id) !== first.request.id) return;
    if (answer.type === 'refused' && answer.code === 'unavailable') this.unsend();
    else {
      this.#settleFirst(answer);
      this.flush();
    }
  }

  /** The outcome of what was sent is unknown, so the next flush sends it again. */
  unsend(): void {
    const [first] = this.#queue;
    if (!first?.sent) return;
    first.sent = false;
    first.request = { ...first.request, retry: true };
  }

  refuseAll(message: string): void {
    for (const { request, settle } of this.#queue.splice(0))
      settle(refused(request.id, 'unavailable', message));
  }

  #settleFirst(outcome: Outcome): void {
    this.#queue.shift()?.settle(outcome);
  }
}

/** The server would close the socket on such a frame, and again each time that it was resent. */
export const tooLarge = (request: ClientMessage & { id: string }): RefusedReply | undefined =>
  new TextEncoder().encode(JSON.stringify(request)).length > LIMITS.frameBytes
    ? refused(
        request.id,
        'invalid',
        `That is too large to send: the limit is ${LIMITS.frameBytes / 1024} KB.`,
      )
    : undefined;
