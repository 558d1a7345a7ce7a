import { once } from 'node:events';
import { createServer, type IncomingMessage, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { at, newTable, open, scratchFolder } from '../stores/fixtures.ts';
import { freePort, startRedis } from '../support/redis.ts';
import { askThrough, makeCertificate, startTlsProxy } from '../support/tls-proxy.ts';
import { startProxy } from './proxy.ts';

test('G1: Redis on the shipped settings is accepted, and keeps a table through kill -9', async () => {
  const redis = await startRedis({
    file: fileURLToPath(new URL('../../deploy/redis.conf', import.meta.url)),
  });
  onTestFinished(() => redis.stop());
  const id = await newTable(await open({ redis: redis.url }), 3);
  await redis.restart();
  expect(await (await open({ redis: redis.url })).head(id)).toEqual(at(3));
});

/** nginx before two nodes: one that is down, and one that says what reached it. */
async function proxyToEcho() {
  const node = createServer((req, res) => {
    let bytes = 0;
    req.on('data', (chunk: Buffer) => (bytes += chunk.length));
    req.on('end', () => res.end(JSON.stringify({ bytes, ...req.headers })));
  });
  new WebSocketServer({ server: node }).on('connection', (socket, req) => socket.send(String(req.url)));
  await once(node.listen(0, '127.0.0.1'), 'listening');
  const proxy = await startProxy([await freePort(), (node.address() as AddressInfo).port]);
  onTestFinished(async () => {
    await proxy.stop();
    node.close();
  });
  return { node, ...proxy };
}

test('nginx passes over a node that is down, and gives the real host and client address', async () => {
  const { url } = await proxyToEcho();
  for (let i = 0; i < 3; i++) {
    const asking = request(url, { localAddress: '127.0.0.2', headers: { 'x-forwarded-for': '203.0.113.9' } });
    const [response] = (await once(asking.end(), 'response')) as [IncomingMessage];
    expect(await json(response)).toMatchObject({ host: new URL(url).host, 'x-forwarded-for': '127.0.0.2' });
  }
});

test('behind a TLS proxy, nginx gives each client its own address, whatever the client claims', async () => {
  const { port } = await proxyToEcho();
  const edge = { folder: scratchFolder(), port: await freePort() };
  makeCertificate(edge.folder);
  const front = await startTlsProxy(edge, 'table.example', port, 'appends');
  onTestFinished(() => front.stop());
  for (const from of ['127.0.0.2', '127.0.0.3']) {
    const headers = { 'x-forwarded-for': '203.0.113.9' };
    const answer = await askThrough(edge, 'https://table.example/', { from, headers });
    expect(answer.json).toMatchObject({ 'x-forwarded-for': from });
  }
});

test('nginx carries a WebSocket', async () => {
  const { url } = await proxyToEcho();
  const socket = new WebSocket(`${url}/ws`);
  expect(String(await once(socket, 'message'))).toBe('/ws,false');
  socket.terminate();
});

test('nginx streams an import of the largest size, and does not hold it back until it ends', async () => {
  const { node, url } = await proxyToEcho();
  const bytes = 128 * 2 ** 20;
  const upload = request(`${url}/api/tables/import`, {
    method: 'POST',
    headers: { 'content-length': bytes },
  });
  upload.write(Buffer.alloc(2 ** 20));
  await once(node, 'request');
  upload.end(Buffer.alloc(bytes - 2 ** 20));
  const [response] = (await once(upload, 'response')) as [IncomingMessage];
  expect(await json(response)).toMatchObject({ bytes });
});
