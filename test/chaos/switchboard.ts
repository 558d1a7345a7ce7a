import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** One client's connection, put through to a node. */
export class Line {
  #held: Buffer[] | undefined;
  #onAck: (() => void) | undefined;

  constructor(
    private readonly client: Socket,
    private readonly node: Socket,
  ) {
    client.on('data', (bytes: Buffer) => this.#held?.push(bytes) ?? node.write(bytes));
    node.on('data', (bytes: Buffer) => {
      if (!this.#onAck || !bytes.includes('"type":"ack"')) return void client.write(bytes);
      this.drop();
      this.#onAck();
    });
    client.on('error', () => undefined).on('close', () => this.#held ?? node.end());
    node.on('error', () => undefined).on('close', () => client.end());
  }

  drop(): void {
    this.client.destroy();
    this.node.destroy();
  }

  /** The line drops in place of passing on its next ack, and then calls this. Without it, it is whole again. */
  loseNextAck(then: (() => void) | undefined): void {
    this.#onAck = then;
  }

  /** From now on what the client says is kept back. */
  hold(): void {
    this.#held = [];
  }

  get isHolding(): boolean {
    return Boolean(this.#held?.length);
  }

  /** The client finds its socket gone, and the node does not. */
  strand(): void {
    this.client.destroy();
  }

  /** The node gets what was kept back, as the line's last words. */
  release(): void {
    this.node.end(Buffer.concat(this.#held ?? []));
  }
}

/** A loopback TCP proxy whose lines can be tampered with. `route` gives a port for each new one. */
export async function startSwitchboard(route: () => number | undefined) {
  const lines = new Set<Line>();
  const server = createServer({ noDelay: true }, (client) => {
    const port = route();
    if (port === undefined) return void client.destroy();
    const line = new Line(client, connect({ host: '127.0.0.1', port, noDelay: true }));
    lines.add(line);
    client.on('close', () => lines.delete(line));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    lines,
    stop: () => {
      server.close();
      for (const line of lines) line.drop();
    },
  };
}
