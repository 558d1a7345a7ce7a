import type { Duplex } from 'node:stream';
import { WebSocket } from 'ws';
import { LIMITS } from '../../shared/limits.ts';
import { frameOf } from '../live/frame.ts';
import type { ServerMessage } from '../../shared/engine/protocol/messages.ts';
import type { ErrorReply } from '../live/queued-command.ts';
import type { Counters } from '../live/node.ts';
import { Outbox } from './outbox.ts';

/** The most that a close frame can carry. */
const REASON_BYTES = 123;

/** Frames up to this long in all are joined. Longer ones are shared by a crowd, and not copied for each socket. */
const JOINED_BYTES = 64 * 1024;

const SLOWEST_BYTES_A_SECOND = LIMITS.slowTransferBytes / LIMITS.slowTransferSeconds;

const CROWD_CLOSES_AT_ONCE = 50;

const everyoneElse = new Outbox();
const crowds = new WeakMap<object, Outbox>();

/** The sending side of a socket. It writes finished frames past `ws`, which would frame each copy anew. */
export class FrameWriter {
  #outbox = everyoneElse;
  #waiting: Buffer[] | undefined;
  #closing: { code: number; reason: string } | undefined;
  /** The largest frame since all was last sent. */
  #largest = 0;
  #secondsToSend = 0;
  /** The bytes of those waiting that may be lost. */
  #offered = 0;

  constructor(
    readonly socket: WebSocket,
    private readonly stream: Duplex,
    private readonly counters: Counters,
  ) {}

  get isOpen(): boolean {
    return !this.#closing && this.socket.readyState === WebSocket.OPEN;
  }

  /** From now on it is written to along with the other spectators of this table, so that no one waits behind them. */
  joinCrowd(table: object): void {
    this.#outbox = crowds.get(table) ?? new Outbox(CROWD_CLOSES_AT_ONCE);
    crowds.set(table, this.#outbox);
  }

  /** All that a socket is sent in one turn, such as an update and its ack, goes in one system call. */
  write(frame: Buffer): void {
    if (!this.#closing) this.#pending().push(frame);
  }

  /** For a frame that may be lost, and is better lost than late. */
  offer(frame: Buffer): void {
    if (this.stream.writableLength > 0 || this.#offered > JOINED_BYTES) return;
    this.#offered += frame.length;
    this.write(frame);
  }

  flush(): void {
    const frames = this.#waiting ?? [];
    this.#waiting = undefined;
    this.#offered = 0;
    if (this.socket.readyState === WebSocket.OPEN && !this.dropIfSlow()) this.#writeAll(frames);
    if (!this.#closing) return;
    this.socket.close(this.#closing.code, this.#closing.reason);
    this.socket.resume(); // Or the peer's answer to the close would never be read.
  }

  send(message: ServerMessage): void {
    this.write(frameOf(message));
  }

  refuse(id: string | null, { code, message }: ErrorReply): void {
    this.send({ type: 'refused', id, code, message });
  }

  /** G9. One frame is no backlog, however large. There is no close frame, which would only queue behind the rest. */
  dropIfSlow(): boolean {
    if (this.stream.writableLength - this.#largest <= LIMITS.sendBufferBytes) return false;
    this.counters.slowReaders++;
    this.socket.terminate();
    return true;
  }

  /** Call once a second. While a slow line may be carrying a large frame, no ping can get through to be answered. */
  mayStillBeSending(): boolean {
    return this.#secondsToSend-- > 0;
  }

  close(code: number, reason: string): void {
    const { read } = new TextEncoder().encodeInto(reason, new Uint8Array(REASON_BYTES));
    this.#closing ??= { code, reason: reason.slice(0, read) };
    this.#pending();
  }

  #pending(): Buffer[] {
    if (!this.#waiting) this.#outbox.add(this);
    return (this.#waiting ??= []);
  }

  #writeAll(frames: Buffer[]): void {
    if (this.stream.writableLength === 0) this.#largest = 0;
    let length = 0;
    for (const frame of frames) {
      length += frame.length;
      this.#largest = Math.max(this.#largest, frame.length);
      if (frame.length > JOINED_BYTES)
        this.#secondsToSend = Math.max(this.#secondsToSend, frame.length / SLOWEST_BYTES_A_SECOND);
    }
    for (const bytes of frames.length > 1 && length <= JOINED_BYTES
      ? [Buffer.concat(frames, length)]
      : frames)
      this.stream.write(bytes);
  }
}
