import type { Duplex } from 'node:stream';
import { WebSocket } from 'ws';
import { LIMITS } from '../../shared/protocol/limits.ts';
import type { ServerMessage } from '../../shared/protocol/messages.ts';
import { frameOf } from '../live/frame.ts';
import type { Refused } from '../live/order.ts';
import type { Tally } from '../node.ts';

/** The most that a close frame can carry. */
const REASON_BYTES = 123;

const corked: Duplex[] = [];

function uncorkAll(): void {
  for (const stream of corked.splice(0)) stream.uncork();
}

/** The sending side of a socket. It writes finished frames past `ws`, which would frame each copy anew. */
export class Wire {
  constructor(
    readonly socket: WebSocket,
    private readonly stream: Duplex,
    private readonly tally: Tally,
  ) {}

  get isOpen(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  /** All that a socket is sent in one turn, such as an update and its ack, goes in one system call. */
  write(frame: Buffer): void {
    const { stream } = this;
    if (!this.isOpen) return;
    if (!stream.writableCorked) {
      if (this.dropIfSlow()) return;
      stream.cork();
      if (corked.push(stream) === 1) process.nextTick(uncorkAll);
    }
    stream.write(frame);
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
    this.socket.close(code, reason.slice(0, read));
    this.socket.resume(); // Or the peer's answer to the close would never be read.
  }
}
