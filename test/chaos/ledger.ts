import { WebSocket } from 'ws';
import type { Ack, Command, RefusedReply } from '../../client/connection/index.ts';
import type { ClientMessage } from '../../shared/engine/protocol/messages.ts';

export class Counts extends Map<string, number> {
  add(name: string): void {
    this.set(name, (this.get(name) ?? 0) + 1);
  }

  get total(): number {
    return [...this.values()].reduce((sum, count) => sum + count, 0);
  }
}

/** What the clients were told, for the log to be held against. Command ids are unique across tables. */
export class Ledger {
  readonly answers = new Map<
    string,
    { tableId: string; type: Command['type']; answer: Ack | RefusedReply }
  >();
  readonly acknowledged = new Counts();
  /** When each command that had to be sent again last went out. */
  readonly resentAt = new Map<string, number>();
  /** How often a node said that it could not tell an outcome. The connection retries, and tells no one. */
  unavailable = 0;
  readonly #sent = new Set<string>();

  record(tableId: string, { type }: Command, answer: Ack | RefusedReply): void {
    this.answers.set(answer.id ?? '', { tableId, type, answer });
    if (answer.type === 'ack') this.acknowledged.add(type);
  }

  /** A real WebSocket that notes what passes. */
  readonly WebSocket = tapped({
    sent: (message) => {
      if (message.type !== 'command') return;
      if (this.#sent.has(message.id)) this.resentAt.set(message.id, Date.now());
      this.#sent.add(message.id);
    },
    heard: (frame) => {
      if (frame.includes('"code":"unavailable"')) this.unavailable++;
    },
  });
}

const tapped = (tap: { sent: (message: ClientMessage) => void; heard: (frame: Buffer) => void }) =>
  class extends WebSocket {
    constructor(url: string) {
      super(url);
      this.on('message', (frame) => tap.heard(frame as Buffer));
    }

    override send(frame: string): void {
      tap.sent(JSON.parse(frame) as ClientMessage);
      super.send(frame);
    }
  };
