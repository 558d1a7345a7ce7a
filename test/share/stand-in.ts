// Stands in for `tailscale` or `cloudflared`. It prints what they print, and carries requests through a real nginx.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { startTlsProxy } from '../support/tls-proxy.ts';

const [program = '', mood, folder = '', port, ...args] = process.argv.slice(2);
const edge = { folder, port: Number(port) };
const nudged = once(process, 'SIGUSR2');
writeFileSync(join(folder, `${program}.pid`), `${process.pid}`);
// A listener for a signal does not keep a process running.
setTimeout(() => process.exit(1), 240_000);

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

const targetIn = (usage: RegExp) => Number(usage.exec(args.join(' '))?.[1] ?? fail('Incorrect usage.'));

async function tailscale() {
  const target = targetIn(/^funnel (\d+)$/);
  if (mood === 'fails') fail('sending serve config: Access denied: serve config denied');
  if (mood === 'waits') {
    console.log('\nFunnel is not enabled on your tailnet.\nTo enable, visit:\n');
    console.log('         https://login.tailscale.com/f/funnel?node=n1234CNTRL\n');
    await nudged;
    console.log('Success.');
  }
  const name = 'den.tail1234.ts.net';
  await startTlsProxy(edge, name, target, 'replaces');
  console.log(`Available on the internet:\n\nhttps://${name}/\n|-- proxy http://127.0.0.1:${target}\n`);
  console.log('Press Ctrl+C to exit.');
}

async function cloudflared() {
  const log = (line: string) => console.error(`${new Date().toISOString().replace(/\.\d+/, '')} ${line}`);
  const target = targetIn(/^tunnel --config \S+ --no-autoupdate --url http:\/\/127\.0\.0\.1:(\d+)$/);
  log(`ERR Configuration file ${devNull} was empty`);
  log('INF Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)');
  log('INF Requesting new quick Tunnel on trycloudflare.com...');
  if (mood === 'fails')
    fail(
      'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": context deadline exceeded',
    );

  const name = `some-random-words-${process.pid}.trycloudflare.com`;
  const title = 'Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):';
  const border = `+${'-'.repeat(title.length + 4)}+`;
  for (const line of [border, `|  ${title}  |`, `|  ${`https://${name}`.padEnd(title.length)}  |`, border])
    log(`INF ${line}`);
  await startTlsProxy(edge, name, target, 'appends');
  log('INF Registered tunnel connection connIndex=0 event=0 ip=192.0.2.1 location=ams01 protocol=quic');

  await nudged;
  log('ERR Register tunnel error from server side error="Unauthorized: Failed to get tunnel" connIndex=0');
  log('INF Retrying connection in up to 2s connIndex=0');
}

await (program === 'tailscale' ? tailscale() : cloudflared());
