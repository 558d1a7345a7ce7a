import { isCorrection } from '../../shared/engine/model/corrections.ts';
import type { Step } from '../../shared/engine/log/fold.ts';
import { isRefusal } from '../../shared/engine/messages/refusal.ts';
import { authorize } from '../../shared/engine/table/permission.ts';
import type { AnySignal } from '../../shared/engine/model/signal-rule.ts';
import type { Viewer } from '../../shared/engine/model/table.ts';
import { preview } from '../../shared/engine/history/preview.ts';
import { explain } from '../../shared/engine/views/viewpoint.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { ClientMessage, ServerMessage } from '../../shared/engine/protocol/messages.ts';
import type { OfType } from '../../shared/unions.ts';
import { TOO_MANY } from '../access/rates.ts';
import { isCurrent, linksOf, type TokenClaims } from '../access/tokens.ts';
import { toRequestError, UNKNOWN_LINK, type RequestError } from '../access/request-errors.ts';
import type { Member } from '../live/audience.ts';
import type { LiveTable } from '../live/live-table.ts';
import {
  isErrorReply,
  QueuedCommand,
  type Client,
  type Outcome,
  type ErrorReply,
} from '../live/queued-command.ts';
import type { Reader } from '../live/readers.ts';
import type { Node } from '../live/node.ts';
import type { FrameWriter } from './frame-writer.ts';

type Request = OfType<ClientMessage, 'command' | 'preview'>;

/** A socket that has been let in: it turns messages into commands, and outcomes into replies. */
export class ClientSession implements Member, Client, Reader {
  #awaited = 0;
  /** The ids of its commands to reset the GM's link. Only the socket that asked may have the new token. */
  #resets: string[] | undefined;
  #lastAck: OfType<ServerMessage, 'ack'> | undefined;

  constructor(
    private readonly node: Node,
    private readonly writer: FrameWriter,
    readonly live: LiveTable,
    readonly claims: TokenClaims,
    readonly viewer: Viewer,
    readonly wantsSignals: boolean,
  ) {}

  ask(request: Request): void {
    const { id, command, dice, force } = request;
    const { viewer: sender, live } = this;
    // Not reading is the bound that neither refuses a retry nor puts commands out of order.
    if (++this.#awaited === LIMITS.repliesAwaited) this.writer.socket.pause();

    // No state would let a spectator act, so a crowd of them never gets into the table's queue.
    const barred =
      sender.role === 'spectator' &&
      authorize(this.node.store.rules, live.replica.table, { sender, command });
    if (barred) this.#refuse(id, explain(this.node.store.rules, barred, live.replica.table, sender));
    else if (request.type === 'preview') void this.#preview(request);
    else {
      if (command.type === 'ResetLink' && 'link' in command && command.link === 'gm')
        this.#resets = [...(this.#resets ?? []).slice(-LIMITS.repliesAwaited), id];
      const { retry } = request;
      let overRate: ErrorReply | undefined = this.#spend(request);
      // To refuse a retry for good takes a write, which a flood must not get (G9). It is put off.
      if (overRate && retry) overRate = { code: 'unavailable', message: overRate.message };
      live.submit(new QueuedCommand(this, { sender, commandId: id, command, dice, force, retry }, overRate));
    }
  }

  signal(signal: AnySignal): void {
    if (this.node.rates.take('signals', this.#seat)) this.live.signal(this, signal);
  }

  answer(outcome: Outcome, id = ''): void {
    const { answers } = this.node.counters;
    const kind = isErrorReply(outcome) ? outcome.code : 'ack';
    answers.set(kind, (answers.get(kind) ?? 0) + 1);
    if (id === this.#lastAck?.id) return;
    if (isErrorReply(outcome)) this.#refuse(id, outcome);
    else this.#reply({ type: 'ack', id, seq: outcome.seq });
  }

  isGone(): boolean {
    return !this.writer.isOpen;
  }

  write(frame: Buffer): void {
    this.writer.write(frame);
  }

  offer(frame: Buffer): void {
    this.writer.offer(frame);
  }

  /** Here and not with the outcome: a reset that was answered `unavailable` may land later, and lock the GM out. */
  revokedBy({ entry: { commandId: id, seq }, table }: Step): void {
    if (this.viewer.role === 'gm' && id !== undefined && this.#resets?.includes(id))
      this.#lastAck = { type: 'ack', id, seq, token: linksOf(this.live.secret, table).gm };
  }

  dismiss({ closeCode, message }: RequestError): void {
    if (this.#lastAck) this.writer.send(this.#lastAck);
    this.writer.close(closeCode, message);
  }

  /** What its rates are counted by. */
  get #seat(): string {
    return `${this.live.id} ${this.claims.link}`;
  }

  /** The refusal, if the seat has been too busy. */
  #spend({ type, command }: Request): RequestError | undefined {
    const rate = isCorrection(command) ? 'corrections' : type === 'command' ? 'commands' : 'previews';
    return this.node.rates.take(rate, this.#seat) ? undefined : TOO_MANY[rate];
  }

  async #preview(request: OfType<Request, 'preview'>): Promise<void> {
    const { live, viewer } = this;
    const { id } = request;
    try {
      const overRate = this.#spend(request);
      if (overRate) throw overRate;
      const table = await live.current();
      if (!isCurrent(table, this.claims)) throw UNKNOWN_LINK;
      const result = await live.readers.run(
        isCorrection(request.command) ? 'read' : 'odds',
        this,
        ({ history }) => preview(history, table, viewer, request),
      );
      if (isRefusal(result)) this.#refuse(id, explain(this.node.store.rules, result, table, viewer));
      else this.#reply({ type: 'previewed', id, result });
    } catch (error) {
      this.#refuse(id, toRequestError(error, this.node.log, live.id));
    }
  }

  #refuse(id: string, why: ErrorReply): void {
    this.writer.refuse(id, why);
    this.#replied();
  }

  #reply(message: ServerMessage): void {
    this.writer.send(message);
    this.#replied();
  }

  #replied(): void {
    if (this.#awaited-- === LIMITS.repliesAwaited) this.writer.socket.resume();
  }
}
