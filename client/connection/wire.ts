import ReconnectingWebSocket from 'partysocket/ws';
import { FINAL_CLOSE } from '../../shared/protocol/codes.ts';
import type { ClientMessage, ServerMessage } from '../../shared/protocol/messages.ts';
import { urlUnder } from './links.ts';

const QUIET_MS = 3000;
const PONG_MS = 4000;
const WELCOME_MS = 15_000;

export type FinalClose = keyof typeof FINAL_CLOSE;
export type WebSocketClass = new (url: string) => unknown;

const finalClose = (code: number) =>
  (Object.keys(FINAL_CLOSE) as FinalClose[]).find((name) => FINAL_CLOSE[name] === code);

interface Listener {
  hello: () => ClientMessage;
  heard: (message: ServerMessage) => void;
  lost: () => void;
  ended: (why: FinalClose, reason: string) => void;
}

/** A socket that comes back after any loss, a silent one too, until the server tells it to stop. */
export class Wire {
  readonly #socket: ReconnectingWebSocket;
  #heardAt = 0;
  #answerDue: number | null = null;

  constructor(base: string, WebSocket: WebSocketClass | undefined, listener: Listener) {
    // Spreads out a crowd that lost the same server.
    const jitter = 1 + Math.random();
    this.#socket = new ReconnectingWebSocket(urlUnder(base, 'ws').href.replace(/^http/, 'ws'), [], {
      WebSocket,
      maxEnqueuedMessages: 0,
      minReconnectionDelay: 150 * jitter,
      maxReconnectionDelay: 2500 * jitter,
      reconnectionDelayGrowFactor: 1.6,
      connectionTimeout: 8000,
      shouldReconnectOnClose: ({ code }) => !finalClose(code),
    });
    this.#socket.onopen = () => {
      this.#answerDue = Date.now() + WELCOME_MS;
      this.send(listener.hello());
    };
    this.#socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.#heardAt = Date.now();
      this.#answerDue = null;
      listener.heard(JSON.parse(data) as ServerMessage);
    };
    this.#socket.onclose = ({ code, reason }) => {
      this.#answerDue = null;
      const why = finalClose(code);
      if (why) listener.ended(why, reason);
      else listener.lost();
    };
  }

  send(message: ClientMessage): void {
    this.#socket.send(JSON.stringify(message));
  }

  /** Only an unanswered ping counts as a stall, so a background tab that checks once a minute stays on. */
  checkPulse(): void {
    if (this.#socket.readyState !== ReconnectingWebSocket.OPEN) return;
    const now = Date.now();
    if (this.#answerDue !== null) {
      if (now >= this.#answerDue) this.reopen();
    } else if (Math.abs(now - this.#heardAt) >= QUIET_MS) {
      this.#answerDue = now + PONG_MS;
      this.send({ type: 'ping' });
    }
  }

  reopen(): void {
    this.#socket.reconnect();
  }

  close(): void {
    this.#socket.close();
  }
}
