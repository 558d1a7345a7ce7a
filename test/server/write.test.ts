import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { descriptorOf, writeNow } from '../../server/sockets/write.ts';

async function socketPair() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return async () => {
    const far = connect((server.address() as AddressInfo).port, '127.0.0.1');
    const [near] = (await once(server, 'connection')) as [Socket];
    return { near: near.on('error', () => undefined), far, descriptor: descriptorOf(near) };
  };
}

test('bytes that the kernel cannot take at once arrive whole and in order', async () => {
  const { near, far, descriptor } = await (await socketPair())();
  const pieces = [10, 20_000_000, 10, 300_000].map((length) => randomBytes(length));
  for (const piece of pieces) writeNow(near, descriptor, piece);
  expect(near.writableLength).toBeGreaterThan(0);
  near.end();
  expect((await buffer(far)).equals(Buffer.concat(pieces))).toBe(true);
});

test('G7: what is written to a closed socket never reaches the one that has its descriptor now', async () => {
  const open = await socketPair();
  const closed = await open();
  await once(closed.near.destroy(), 'close');
  const next = await open();
  writeNow(closed.near, next.descriptor, Buffer.from('secret'));
  next.near.end('public');
  expect(String(await buffer(next.far))).toBe('public');
});
