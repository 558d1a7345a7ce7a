import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocketServer, type RawData, type WebSocket } from 'ws';
import { LIMITS } from '../../shared/limits.ts';
import type { Callers } from '../access/callers.ts';
import { TOO_MANY } from '../access/rates.ts';
import { RequestError, overLimit, RESTARTING } from '../access/request-errors.ts';
import { refuseOnSocket } from '../http/error-replies.ts';
import { offersWebSocket } from '../http/upgrades.ts';
import type { Tables } from '../live/open-tables.ts';
import type { Node } from '../live/node.ts';
import { Connection } from './connection.ts';
import { FrameWriter } from './frame-writer.ts';

/** How long clients get to take their last frames when the server stops. */
const GOODBYE_MS = 1000;

const BAD_HANDSHAKE = new RequestError(400, 'invalid', 'This is not a WebSocket handshake of version 13.');

const ignore = () => undefined;

/** All sockets share these listeners, so that an idle one holds no closures. */
function listenersOver(connections: Map<WebSocket, Connection>) {
  function message(this: WebSocket, data: RawData) {
    connections.get(this)?.receive(data as Buffer);
  }
  function control(this: WebSocket) {
    connections.get(this)?.heard();
  }
  function close(this: WebSocket) {
    connections.get(this)?.closed();
    connections.delete(this);
  }
  return { message, control, close };
}

/** The door at /ws, and every socket that has come through it. */
export class Gateway {
  readonly #server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: LIMITS.frameBytes,
  }).on('wsClientError', (_, stream) => refuseOnSocket(stream, BAD_HANDSHAKE));
  readonly #connections = new Map<WebSocket, Connection>();
  readonly #listeners = listenersOver(this.#connections);

  constructor(
    private readonly node: Node,
    private readonly tables: Tables,
    private readonly callers: Callers,
  ) {}

  get size(): number {
    return this.#connections.size;
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    if (!offersWebSocket(request)) return;
    const address = this.callers.addressOf(request);
    const failure = this.#whyNot(request, address);
    if (failure) {
      refuseOnSocket(stream, failure);
      return;
    }
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      const writer = new FrameWriter(socket, stream, this.node.counters);
      this.#connections.set(socket, new Connection(this.node, this.tables, writer, address));
      const on = this.#listeners;
      // At a bad frame ws closes the socket itself, but with no listener the error would end the process.
      socket.on('error', ignore).on('message', on.message).on('close', on.close);
      socket.on('ping', on.control).on('pong', on.control);
    });
  }

  /** Call once a second. */
  beat(): void {
    for (const connection of this.#connections.values()) connection.beat();
  }

  async stop(): Promise<void> {
    for (const connection of this.#connections.values()) connection.close(RESTARTING);
    for (let waited = 0; this.size > 0 && waited < GOODBYE_MS; waited += 10) await sleep(10);
    for (const socket of this.#connections.keys()) socket.terminate();
  }

  #whyNot({ url = '' }: IncomingMessage, address: string): RequestError | undefined {
    if (url.split('?')[0] !== '/ws') return new RequestError(404, 'not-found', 'Sockets connect at /ws.');
    if (this.tables.stopping) return RESTARTING;
    if (this.size >= LIMITS.socketsPerNode) return overLimit('This server has no room for another socket.');
    return this.node.rates.take('connections', address) ? undefined : TOO_MANY.connections;
  }
}
