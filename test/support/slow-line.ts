import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';

/** A loopback proxy that passes so many bits a second each way. Its `url` is the target's, with its own port. */
export async function startSlowLine(target: string, bitsPerSecond: number) {
  async function* slowly(chunks: AsyncIterable<Buffer>) {
    for await (const chunk of chunks) yield await sleep((8000 * chunk.length) / bitsPerSecond, chunk);
  }
  const url = new URL(target);
  const port = Number(url.port);
  const sockets: Socket[] = [];
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: '127.0.0.1', port, noDelay: true });
    sockets.push(near, far);
    Promise.all([pipeline(near, slowly, far), pipeline(far, slowly, near)]).catch(() => undefined);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.port = `${(server.address() as AddressInfo).port}`;
  return {
    url: url.href,
    async stop() {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), 'close');
    },
  };
}
