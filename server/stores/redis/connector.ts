import { type Address, type Client, newClient, type Target } from './address.ts';
import type { Deadlines } from '../deadlines.ts';
import { explain } from './explain.ts';

/** Opens sockets, and keeps track of them so that none outlives the store. */
export class Connector {
  readonly #clients = new Set<Client>();
  #closed = false;

  constructor(
    readonly target: Target,
    readonly deadlines: Deadlines,
  ) {}

  /** Connects and runs `handshake`, both within the deadline. If either fails, the socket is closed. */
  async connect<T>(address: Address, handshake: (client: Client) => Promise<T>): Promise<T> {
    if (this.#closed) throw explain(new Error('the store is closed'), address);
    const client = newClient(this.target, address).on('error', () => undefined);
    this.#clients.add(client);
    try {
      return await this.deadlines.watch(client.connect().then(() => handshake(client)));
    } catch (error) {
      this.disconnect(client);
      throw explain(error, address);
    }
  }

  disconnect(client: Client): void {
    this.#clients.delete(client);
    if (client.isOpen) client.destroy();
  }

  close(): void {
    this.#closed = true;
    for (const client of this.#clients) this.disconnect(client);
  }
}
