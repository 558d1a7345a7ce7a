import type { Duplex } from 'node:stream';
import { WebSocket } from 'ws';
import { LIMITS } from '../../shared/protocol/limits.ts';
import type { ServerMessage } from '../../shared/protocol/messages.ts';
import { frameOf } from '../live/frame.ts';
import type { Refused } from '../live/order.ts';
import type { Tally } from '../node.ts';
import { descriptorOf, writeNow } from './write.ts';

/** The most that a close frame can carry. */
const REASON_BYTES = 123;

const toFlush: Wire[] = [];

function flushAll(): void {
  for (const wire of toFlush.splice(0)) wire.flush();
}

/** The sending side of a socket. It writes finished frames past `ws`, which would frame each copy anew. */
export class Wire {
  readonly #descriptor: number;
  #waiting: Buffer[] | undefined;

  constructor(
    readonly socket: WebSocket,
    private readonly stream: Duplex,
    private readonly tally: Tally,
  ) {
    this.#descriptor = descriptorOf(stream);
  }

  get isOpen(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  /** All that a socket is sent in one turn, such as an update and its ack, goes in one system call. */
  write(frame: Buffer): void {
    if (this.#waiting) this.#waiting.push(frame);
    else {
      this.#waiting = [frame];
      if (toFlush.push(this) === 1) process.nextTick(flushAll);
    }
  }

  flush(): void {
    const frames = this.#waiting;
    this.#waiting = undefined;
    if (!frames?.[0] || !this.isOpen || this.dropIfSlow()) return;
    writeNow(this.stream, this.#descriptor, frames.length === 1 ? frames[0] : Buffer.concat(frames));
  }

  send(message: ServerMessage): void {
    this.write(frameOf(message));
  }

  refuse(id: string | null, { code, message }: Refused): void {
    this.send({ type: 'refused', id, code, message });
  }

  /** G9. With no close frame, which would only queue behind the rest. */
  dropIfSlow(): boolean {
    if (this.stream.writableLength <= LIMITS.sendBufferBytes) return false;
    this.tally.slowReaders++;
    this.socket.terminate();
    return true;
  }

  close(code: number, reason: string): void {
    const { read } = new TextEncoder().encodeInto(reason, new Uint8Array(REASON_BYTES));
    this.flush();
    this.socket.close(code, reason.slice(0, read));
    this.socket.resume(); // Or the peer's answer to the close would never be read.
  }
}
