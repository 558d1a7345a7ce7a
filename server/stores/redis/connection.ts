import { setTimeout as sleep } from 'node:timers/promises';
import { reason } from '../errors.ts';
import { StoreUnavailable } from '../store.ts';
import type { StoreHealth } from '../health.ts';
import { type Address, nameOf, redirectIn, type Target } from './address.ts';
import { checkDurable, checkKind, checkMaster } from './checks.ts';
import { DEADLINE_MS, Deadlines } from '../deadlines.ts';
import { Connector } from './connector.ts';
import { explain, Unreachable } from './explain.ts';
import { parseInfo } from './info.ts';
import { MasterSocket } from './master-socket.ts';
import { Replicas } from './replication.ts';
import type { Script } from './scripts.ts';
import { Topology } from './topology.ts';

const RETRY_MS = 25;

export interface ConnectionOptions {
  /** It refuses a Redis whose settings can lose a write. */
  mustBeDurable: boolean;
  awaitsReplicas: boolean;
  serving: boolean;
}

/**
 * Commands to one Redis or a cluster, each of which settles within the deadline or rejects with `StoreUnavailable`.
 * The client's own reconnecting and routing are not used: a new socket must be checked before its first command,
 * and `WAIT` must go to the very master that took the write (G1).
 */
export class Connection {
  /** Hears that a master's socket was given up. */
  onLost: (address: Address) => void = () => undefined;
  readonly #deadlines: Deadlines;
  readonly #connector: Connector;
  readonly #topology: Topology;
  // All by a master's name.
  readonly #sockets = new Map<string, MasterSocket>();
  readonly #opening = new Map<string, Promise<MasterSocket>>();
  readonly #replicas = new Map<string, Replicas>();
  #closed = false;

  constructor(
    target: Target,
    private readonly options: ConnectionOptions,
    private readonly health: StoreHealth,
  ) {
    this.#deadlines = new Deadlines(options);
    this.#connector = new Connector(target, this.#deadlines);
    this.#topology = new Topology(this.#connector);
  }

  /** Rejects with the reason, unless every master is fit for use. */
  async open(): Promise<void> {
    await this.#topology.refresh();
    await Promise.all(this.spareKeys.map((key) => this.#socketTo(this.#topology.masterOf(key))));
  }

  /** A key on each master, as last heard of. */
  get spareKeys(): string[] {
    return [...this.#topology.spareKeys.values()];
  }

  /** The master that holds `key`, once it is connected and found fit. */
  async reach(key: string): Promise<Address> {
    return (this.#sockets.get(nameOf(this.#topology.masterOf(key))) ?? (await this.#reconnect(key))).address;
  }

  findMasters(): Promise<void> {
    return this.watch('', this.#topology.refresh());
  }

  /** Sends a command to the master that holds `key`. */
  send<Reply>(key: string, args: string[]): Promise<Reply> {
    return this.watch(key, this.#send(key, args));
  }

  run<Reply>({ sha, lua }: Script, keys: [string, ...string[]], args: string[]): Promise<Reply> {
    return this.watch(
      keys[0],
      this.#send(keys[0], ['EVALSHA', sha, `${keys.length}`, ...keys, ...args], { lua }),
    );
  }

  /** The same without waiting for the replicas, for what tells no one of an entry. */
  sendUnconfirmed<Reply>(key: string, args: string[]): Promise<Reply> {
    return this.watch(key, this.#send(key, args, { confirmed: false }));
  }

  /** Settings can change on a live server, too. */
  recheck(key: string): Promise<void> {
    const socket = this.#sockets.get(nameOf(this.#topology.masterOf(key)));
    if (!socket || !this.options.mustBeDurable) return Promise.resolve();
    const checking = checkDurable(socket.client, socket.address).catch((error: unknown) => {
      this.#drop(socket, error);
      throw error;
    });
    return this.watch(key, checking);
  }

  /** Holds work on `key` to the deadline, and logs why it fails. */
  watch<T>(key: string, work: Promise<T>): Promise<T> {
    return this.#deadlines.watch(work).catch((error: unknown) => {
      throw this.#report(error, this.#topology.masterOf(key));
    });
  }

  /** Resolves once nothing is in flight. */
  async finish(): Promise<void> {
    // Checked a turn later, so that the publish which follows an append's reply is waited for too.
    do await sleep(5);
    while (!this.#deadlines.idle);
  }

  async close(): Promise<void> {
    await this.finish();
    this.#closed = true;
    this.#sockets.clear();
    this.#connector.close();
    this.#deadlines.stop();
  }

  /** Sends again only after replies which say that nothing was done. */
  async #send<Reply>(key: string, args: string[], { lua = '', confirmed = true } = {}): Promise<Reply> {
    let redirect: ReturnType<typeof redirectIn>;
    for (let tries = 1; ; tries++) {
      const address = redirect?.to ?? this.#topology.masterOf(key);
      const socket =
        this.#sockets.get(nameOf(address)) ??
        (await (redirect ? this.#socketTo(address) : this.#reconnect(key)));
      try {
        if (redirect?.kind === 'ASK') socket.client.sendCommand(['ASKING']).catch(() => undefined);
        return await (confirmed ? socket.send<Reply>(args) : socket.client.sendCommand<Reply>(args));
      } catch (error) {
        const [code] = reason(error).split(' ');
        if (tries * RETRY_MS > DEADLINE_MS) throw explain(error, socket.address);
        redirect = redirectIn(error, socket.address);
        if (code === 'MOVED') this.findMasters().catch(() => undefined);
        else if (code === 'NOSCRIPT' && lua) args = ['EVAL', lua, ...args.slice(2)];
        // A table's slot is on the move, and its keys are on two masters for a moment.
        else if (code === 'TRYAGAIN') await sleep(RETRY_MS);
        else if (code !== 'ASK') throw explain(error, socket.address);
      }
    }
  }

  /** Another server may be the master by now. */
  async #reconnect(key: string): Promise<MasterSocket> {
    if (this.#closed) throw new StoreUnavailable('The connection to Redis is closed.');
    await this.#topology.refresh();
    return this.#socketTo(this.#topology.masterOf(key));
  }

  async #socketTo(address: Address): Promise<MasterSocket> {
    const name = nameOf(address);
    const known = this.#sockets.get(name) ?? this.#opening.get(name);
    if (known) return known;
    const opening = this.#openSocket(address).finally(() => this.#opening.delete(name));
    this.#opening.set(name, opening);
    return opening;
  }

  async #openSocket(address: Address): Promise<MasterSocket> {
    const name = nameOf(address);
    const client = await this.#connector.connect(address, async (client) => {
      const info = parseInfo(await client.sendCommand<string>(['INFO']));
      checkKind(info, address);
      checkMaster(info, address);
      if (this.options.mustBeDurable) await checkDurable(client, address);
      return client;
    });
    const socket: MasterSocket = new MasterSocket(address, client, {
      deadlines: this.#deadlines,
      replicas: this.options.awaitsReplicas ? this.#replicasOf(name) : undefined,
      spareKey: () => this.#topology.spareKeys.get(name),
      onLost: (cause) => this.#drop(socket, cause),
    });
    this.#sockets.set(name, socket);
    return socket;
  }

  /** The count outlives a socket, since whatever broke that may have cut off the replicas too. */
  #replicasOf(name: string): Replicas {
    const loss =
      `Redis at ${name} has lost a replica, and play goes on without it. ` +
      'Do not promote it until it has caught up.';
    const replicas = this.#replicas.get(name) ?? new Replicas(() => this.health.report(loss));
    this.#replicas.set(name, replicas);
    return replicas;
  }

  #drop(socket: MasterSocket, cause: unknown): void {
    const name = nameOf(socket.address);
    if (this.#sockets.get(name) !== socket) return;
    this.#sockets.delete(name);
    this.#report(cause, socket.address);
    // Later, since the client emits its errors from the middle of reading a reply.
    queueMicrotask(() => this.#connector.disconnect(socket.client));
    this.onLost(socket.address);
  }

  #report(error: unknown, address: Address): StoreUnavailable {
    const failure = explain(error, address);
    const cause = failure instanceof Unreachable ? nameOf(failure.address) : undefined;
    if (!this.#closed) this.health.report(failure.message, cause);
    return failure;
  }
}
