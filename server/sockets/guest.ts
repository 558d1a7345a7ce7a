import { isCorrection } from '../../shared/history/propose.ts';
import type { Step } from '../../shared/history/standing.ts';
import type { OfType } from '../../shared/unions.ts';
import { LIMITS } from '../../shared/protocol/limits.ts';
import type { ClientMessage, ServerMessage } from '../../shared/protocol/messages.ts';
import { isRefusal } from '../../shared/rules/refusal.ts';
import { authorize } from '../../shared/table/permission.ts';
import type { Viewer } from '../../shared/table/table.ts';
import { explain } from '../../shared/views/lens.ts';
import { preview } from '../../shared/views/preview.ts';
import { TOO_MANY } from '../access/rates.ts';
import { isCurrent, linksOf, type Pass } from '../access/tokens.ts';
import { failureOf, UNKNOWN_LINK, type Failure } from '../failures.ts';
import type { Member } from '../live/audience.ts';
import type { LiveTable } from '../live/live-table.ts';
import { isRefused, Order, type Client, type Outcome, type Refused } from '../live/order.ts';
import type { Reader } from '../live/readers.ts';
import type { Node } from '../node.ts';
import type { Wire } from './wire.ts';

type Request = OfType<ClientMessage, 'command' | 'preview'>;

/** A socket that has been let in: it turns messages into orders, and outcomes into replies. */
export class Guest implements Member, Client, Reader {
  #awaited = 0;
  /** The ids of its commands to reset the GM's link. Only the socket that asked may have the new token. */
  #resets: string[] | undefined;
  #lastAck: OfType<ServerMessage, 'ack'> | undefined;

  constructor(
    private readonly node: Node,
    private readonly wire: Wire,
    readonly live: LiveTable,
    readonly pass: Pass,
    readonly viewer: Viewer,
  ) {}

  ask(request: Request): void {
    const { id, command, dice, force } = request;
    const { viewer: sender, live } = this;
    // Not reading is the bound that neither refuses a retry nor puts commands out of order.
    if (++this.#awaited === LIMITS.repliesAwaited) this.wire.socket.pause();

    // No state would let a spectator act, so a crowd of them never gets into the table's queue.
    const barred = sender.role === 'spectator' && authorize(live.replica.table, { sender, command });
    if (barred) this.#refuse(id, explain(barred, live.replica.table, sender));
    else if (request.type === 'preview') void this.#preview(request);
    else {
      if (command.type === 'ResetLink' && command.link === 'gm')
        this.#resets = [...(this.#resets ?? []).slice(-LIMITS.repliesAwaited), id];
      const { retry } = request;
      let overRate: Refused | undefined = this.#spend(request);
      // To refuse a retry for good takes a write, which a flood must not get (G9). It is put off.
      if (overRate && retry) overRate = { code: 'unavailable', message: overRate.message };
      live.submit(new Order(this, { sender, commandId: id, command, dice, force, retry }, overRate));
    }
  }

  answer(outcome: Outcome, id = ''): void {
    const { answers } = this.node.tally;
    const kind = isRefused(outcome) ? outcome.code : 'ack';
    answers.set(kind, (answers.get(kind) ?? 0) + 1);
    if (id === this.#lastAck?.id) return;
    if (isRefused(outcome)) this.#refuse(id, outcome);
    else this.#reply({ type: 'ack', id, seq: outcome.seq });
  }

  isGone(): boolean {
    return !this.wire.isOpen;
  }

  write(frame: Buffer): void {
    this.wire.write(frame);
  }

  /** Here and not with the outcome: a reset that was answered `unavailable` may land later, and lock the GM out. */
  revokedBy({ entry: { commandId: id, seq }, table }: Step): void {
    if (this.viewer.role === 'gm' && id !== undefined && this.#resets?.includes(id))
      this.#lastAck = { type: 'ack', id, seq, token: linksOf(this.live.secret, table).gm };
  }

  dismiss({ closeCode, message }: Failure): void {
    if (this.#lastAck) this.wire.send(this.#lastAck);
    this.wire.close(closeCode, message);
  }

  /** The refusal, if the seat has been too busy. */
  #spend({ type, command }: Request): Failure | undefined {
    const rate = isCorrection(command) ? 'corrections' : type === 'command' ? 'commands' : 'previews';
    return this.node.rates.take(rate, `${this.live.id} ${this.pass.link}`) ? undefined : TOO_MANY[rate];
  }

  async #preview(request: OfType<Request, 'preview'>): Promise<void> {
    const { live, viewer } = this;
    const { id } = request;
    try {
      const overRate = this.#spend(request);
      if (overRate) throw overRate;
      const table = await live.current();
      if (!isCurrent(table, this.pass)) throw UNKNOWN_LINK;
      const result = await live.readers.run(
        isCorrection(request.command) ? 'read' : 'odds',
        this,
        ({ chronicle }) => preview(chronicle, table, viewer, request),
      );
      if (isRefusal(result)) this.#refuse(id, explain(result, table, viewer));
      else this.#reply({ type: 'previewed', id, result });
    } catch (error) {
      this.#refuse(id, failureOf(error, this.node.log, live.id));
    }
  }

  #refuse(id: string, why: Refused): void {
    this.wire.refuse(id, why);
    this.#replied();
  }

  #reply(message: ServerMessage): void {
    this.wire.send(message);
    this.#replied();
  }

  #replied(): void {
    if (this.#awaited-- === LIMITS.repliesAwaited) this.wire.socket.resume();
  }
}
