import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import jsonPatch from 'fast-json-patch';
import { nanoid } from 'nanoid';
import { WebSocket, type ClientOptions } from 'ws';
import type { HandDice } from '../../shared/engine/dice/entry-dice.ts';
import type { Command, FeedEntry, Preview, TableView } from '../../shared/game/protocol.ts';
import type { NewSeat, NewTable, NewTableRequest } from '../../shared/engine/protocol/http.ts';
import type { ServerMessage as AnyServerMessage } from '../../shared/engine/protocol/messages.ts';
import { required } from '../../shared/required.ts';
import type { OfType } from '../../shared/unions.ts';

const WAIT_MS = 30_000;

interface At {
  url: string;
}

type ServerMessage = AnyServerMessage<TableView, FeedEntry, Preview>;

export type Reply = OfType<ServerMessage, 'ack' | 'refused' | 'previewed'> | { type: 'closed'; code: number };

interface Extras {
  id?: string;
  dice?: HandDice;
  force?: boolean;
}

/** A bare socket that keeps all that it hears. It never reconnects or resends, so tests see what the server does. */
export class TestClient {
  readonly socket: WebSocket;
  readonly messages: ServerMessage[] = [];
  readonly entries = new Map<number, FeedEntry>();
  seq = 0;
  closed: { code: number; reason: string } | undefined;
  #state: TableView | undefined;
  readonly #replies = new Map<string | null, Reply>();
  readonly #changes = new EventEmitter().setMaxListeners(0);

  constructor({ url }: At, options?: ClientOptions) {
    this.socket = new WebSocket(`${url.replace('http', 'ws')}/ws`, options);
    this.socket.on('error', () => undefined);
    this.socket.on('message', (frame: Buffer) =>
      this.#receive(JSON.parse(frame.toString()) as ServerMessage),
    );
    this.socket.on('close', (code, reason) => (this.closed = { code, reason: reason.toString() }));
    for (const event of ['open', 'message', 'close'])
      this.socket.on(event, () => this.#changes.emit('change'));
  }

  /** Resolves once it is open, having said nothing. */
  static async open(server: At, options?: ClientOptions): Promise<TestClient> {
    const client = new TestClient(server, options);
    await client.until(() => client.socket.readyState === WebSocket.OPEN || client.closed);
    return client;
  }

  /** Resolves once it is welcomed or closed. */
  static async connect(
    server: At,
    tableId: string,
    token: string,
    options?: ClientOptions,
  ): Promise<TestClient> {
    const client = await TestClient.open(server, options);
    client.send({ type: 'hello', protocol: 1, tableId, token });
    await client.until(() => client.seq || client.closed);
    return client;
  }

  get state(): TableView {
    return required(this.#state, 'welcome yet');
  }

  heard<Type extends ServerMessage['type']>(type: Type): OfType<ServerMessage, Type>[] {
    return this.messages.filter((message): message is OfType<ServerMessage, Type> => message.type === type);
  }

  idOf(name: string): string {
    return required(
      Object.values(this.state.characters).find((each) => each.name === name),
      name,
    ).id;
  }

  send(message: unknown): void {
    this.socket.send(JSON.stringify(message));
  }

  async until(condition: () => unknown): Promise<void> {
    if (condition()) return;
    const signal = AbortSignal.timeout(WAIT_MS);
    while (!condition()) {
      await once(this.#changes, 'change', { signal }).catch(() => {
        throw new Error(`Timed out waiting for ${condition.toString()}`);
      });
    }
  }

  reach(seq: number): Promise<void> {
    return this.until(() => this.seq >= seq);
  }

  /** The close code, once there is one. */
  async ended(): Promise<number | undefined> {
    await this.until(() => this.closed);
    return this.closed?.code;
  }

  /** Sends a command, and gives back whatever comes of it. */
  async ask(
    command: unknown,
    { id = nanoid(), ...extras }: Extras & { type?: 'preview' } = {},
  ): Promise<Reply> {
    this.#replies.delete(id);
    this.send({ type: 'command', id, command, ...extras });
    await this.until(() => this.#replies.has(id) || this.closed);
    return this.#replies.get(id) ?? { type: 'closed', code: this.closed?.code ?? 0 };
  }

  /** Sends a command again while its outcome is unknown, and gives back the last reply. */
  async insist(command: unknown, { id = nanoid(), ...extras }: Extras = {}): Promise<Reply> {
    const giveUpAt = Date.now() + WAIT_MS;
    for (;;) {
      const reply = await this.ask(command, { id, ...extras });
      if (reply.type !== 'refused' || reply.code !== 'unavailable' || Date.now() > giveUpAt) return reply;
      await sleep(50);
    }
  }

  /** Sends a command that must land, and gives back its seq. */
  async do(command: Command, extras?: Extras): Promise<number> {
    const reply = await this.insist(command, extras);
    if (reply.type !== 'ack') throw new Error(`${command.type} did not land: ${JSON.stringify(reply)}`);
    return reply.seq;
  }

  say(text: string, extras?: Extras): Promise<number> {
    return this.do({ type: 'Say', text }, extras);
  }

  /** Resolves once the server has read all that was sent before, and what it had written by then is here. */
  async ping(): Promise<void> {
    const pongs = this.heard('pong').length;
    this.send({ type: 'ping' });
    await this.until(() => this.heard('pong').length > pongs || this.closed);
  }

  #receive(message: ServerMessage): void {
    this.messages.push(message);
    if ('id' in message) this.#replies.set(message.id, message);
    if (message.type === 'welcome') {
      this.#state = structuredClone(message.state);
      this.entries.clear();
    } else if (message.type === 'update') {
      this.#state = jsonPatch.applyPatch(this.state, structuredClone(message.patch), true, false).newDocument;
    } else return;
    this.seq = message.seq;
    for (const entry of message.entries) this.entries.set(entry.seq, entry);
  }
}

export interface HttpOptions {
  token?: string;
  json?: unknown;
  /** The text or bytes of an import. */
  file?: BodyInit;
  headers?: Record<string, string>;
}

export async function http({ url }: At, method: string, path: string, options: HttpOptions = {}) {
  const { token, json, file } = options;
  const headers = new Headers(options.headers);
  if (token !== undefined) headers.set('authorization', `Bearer ${token}`);
  if (json !== undefined) headers.set('content-type', 'application/json');
  if (file !== undefined) headers.set('content-type', 'application/x-ndjson');
  const request = { method, headers, body: file ?? JSON.stringify(json), duplex: 'half' };
  const response = await fetch(url + path, request);
  const text = await response.text();
  const isJson = response.headers.get('content-type')?.startsWith('application/json') && text !== '';
  return {
    status: response.status,
    headers: response.headers,
    text,
    json: isJson ? (JSON.parse(text) as unknown) : undefined,
  };
}

function made({ status, text, json }: Awaited<ReturnType<typeof http>>): unknown {
  if (status !== 201) throw new Error(`Expected 201, got ${status}: ${text}`);
  return json;
}

/** A table's tokens, and the ways in. Each takes another node, to go in by that one. */
export class TestTable {
  readonly id: string;
  readonly tokens: NewTable['tokens'];
  readonly path: string;

  constructor(
    readonly server: At,
    { tableId, tokens }: NewTable,
  ) {
    this.id = tableId;
    this.tokens = tokens;
    this.path = `/api/tables/${tableId}`;
  }

  static async create(server: At, request: NewTableRequest = { name: 'Ninja Island', demo: true }) {
    return new TestTable(
      server,
      made(await http(server, 'POST', '/api/tables', { json: request })) as NewTable,
    );
  }

  static async import(server: At, file: BodyInit) {
    return new TestTable(
      server,
      made(await http(server, 'POST', '/api/tables/import', { file })) as NewTable,
    );
  }

  async fork(at: number) {
    const response = await http(this.server, 'POST', `${this.path}/forks`, {
      token: this.tokens.gm,
      json: { at },
    });
    return new TestTable(this.server, made(response) as NewTable);
  }

  connect(token: string, node = this.server) {
    return TestClient.connect(node, this.id, token);
  }

  gm(node = this.server) {
    return this.connect(this.tokens.gm, node);
  }

  spectator(node = this.server) {
    return this.connect(this.tokens.spectator, node);
  }

  async seat(name: string, node = this.server) {
    return made(
      await http(node, 'POST', `${this.path}/seats`, { token: this.tokens.invite, json: { name } }),
    ) as NewSeat;
  }

  async player(name: string, node = this.server) {
    const seat = await this.seat(name, node);
    return Object.assign(await this.connect(seat.token, node), seat);
  }

  get(route: string, token = this.tokens.gm, node = this.server) {
    return http(node, 'GET', this.path + route, { token });
  }
}
