import ReconnectingWebSocket from 'partysocket/ws';
import { FINAL_CLOSE } from '../../shared/engine/protocol/codes.ts';
import type { ClientMessage, ServerMessage } from '../../shared/engine/protocol/messages.ts';
import { checkServer } from './health.ts';
import { urlUnder } from './links.ts';

const QUIET_MS = 3000;
const PONG_MS = 4000;
const HEALTH_MS = 1500;
const WELCOME_MS = 15_000;
const LONGEST_WELCOME_MS = 240_000;

export type FinalClose = keyof typeof FINAL_CLOSE;
export type WebSocketClass = new (url: string) => unknown;

const finalClose = (code: number) =>
  (Object.keys(FINAL_CLOSE) as FinalClose[]).find((name) => FINAL_CLOSE[name] === code);

interface Listener {
  hello: () => ClientMessage;
  heard: (message: ServerMessage) => void;
  lost: (closeCode: number) => void;
  ended: (why: FinalClose, reason: string) => void;
}

/**
 * Firefox makes each socket wait longer, up to a minute, after one to that host has failed. So a page does not dial
 * a server that is plainly down. Other origins cannot read the answer, and Node has no such wait.
 */
function dialling(base: string): () => Promise<string> {
  const url = urlUnder(base, 'ws');
  const isOwnPage = 'location' in globalThis && location.origin === url.origin;
  let dials = 0;
  return async () => {
    if (isOwnPage && dials++ > 0 && (await checkServer(base, HEALTH_MS)) === 'down')
      throw new Error('The server is away.');
    return url.href.replace(/^http/, 'ws');
  };
}

/** A socket that comes back after any loss, a silent one too, until the server tells it to stop. */
export class Transport {
  readonly #socket: ReconnectingWebSocket;
  #heardAt = 0;
  /** Doubled for each hello that goes unanswered, since a large welcome takes long on a slow line. */
  #welcomeMs = WELCOME_MS;
  #isWelcomed = false;
  #answerDue: number | null = null;

  constructor(base: string, WebSocket: WebSocketClass | undefined, listener: Listener) {
    // Spreads out a crowd that lost the same server.
    const jitter = 1 + Math.random();
    this.#socket = new ReconnectingWebSocket(dialling(base), [], {
      WebSocket,
      maxEnqueuedMessages: 0,
      minReconnectionDelay: 150 * jitter,
      maxReconnectionDelay: 2500 * jitter,
      reconnectionDelayGrowFactor: 1.6,
      connectionTimeout: 8000,
      shouldReconnectOnClose: ({ code }) => !finalClose(code),
    });
    this.#socket.onopen = () => {
      this.#isWelcomed = false;
      this.#answerDue = Date.now() + this.#welcomeMs;
      this.send(listener.hello());
    };
    this.#socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.#heardAt = Date.now();
      this.#isWelcomed = true;
      this.#answerDue = null;
      listener.heard(JSON.parse(data) as ServerMessage);
    };
    this.#socket.onclose = ({ code, reason }) => {
      this.#answerDue = null;
      const why = finalClose(code);
      if (why) listener.ended(why, reason);
      else listener.lost(code);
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
      if (now < this.#answerDue) return;
      if (!this.#isWelcomed) this.#welcomeMs = Math.min(2 * this.#welcomeMs, LONGEST_WELCOME_MS);
      this.reopen();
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
