import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { startServer, urlOf } from '../server.ts';
import { sharingAt } from '../share/sharing.ts';
import { Tunnel } from '../share/tunnel.ts';
import type { ServeFlags } from './flags.ts';
import { loadGame } from './load-game.ts';
import { describeStore } from './store-choice.ts';

const lanAddresses = () =>
  Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);

export async function serve(flags: ServeFlags): Promise<void> {
  const { host, hostKey, metricsHost, metricsPort, share, publicUrl } = flags;
  // A browser could not send any other in a header.
  if (hostKey !== undefined && !/^[!-~]([ -~]*[!-~])?$/.test(hostKey))
    throw new Error('The host key must be ASCII letters, digits or signs, with no space at either end.');

  if (flags.web && !existsSync(join(flags.web, 'index.html')))
    throw new Error(`${flags.web} has no index.html.`);
  if (share && publicUrl)
    throw new Error('--share opens a tunnel, and --public-url names one of your own. Leave out one of them.');
  const tunnel = share ? new Tunnel(share, console.log) : undefined;

  // A line that cannot be written, as when the log's own disk is full, is lost, and play goes on.
  const log = pino(
    { level: flags.logLevel },
    process.stderr.on('error', () => undefined),
  );
  const storeName = await describeStore(flags);
  const server = await startServer({
    ...flags,
    ...(await loadGame(flags)),
    ...(flags.web && { web: flags.web, hashedAssets: false }),
    log,
    sharing: publicUrl ? sharingAt(publicUrl) : tunnel,
    rateLimits: flags.rateLimits === 'on',
    metrics: metricsPort === undefined ? undefined : { host: metricsHost, port: metricsPort },
  });

  let stopping: Promise<unknown> | undefined;
  // The tunnel goes last, so that it carries the answers to the last commands.
  const stop = (signal?: string) =>
    (stopping ??= server
      .stop()
      .finally(() => tunnel?.stop())
      .then(() => signal && log.info({ signal }, 'stopped')));
  // Under npm, one Ctrl-C can arrive twice.
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => void stop(signal));

  const isEverywhere = host === '0.0.0.0' || host === '::';
  const lines = [`Retcon is listening on ${server.url}`, `Tables are kept in ${storeName}`];
  if (isEverywhere)
    lines.push(...lanAddresses().map((address) => `On your network: ${urlOf(address, server.port)}`));
  if (publicUrl) lines.push(`On the internet: ${publicUrl}`);
  if (server.metricsPort) lines.push(`Metrics: ${urlOf(metricsHost, server.metricsPort)}/metrics`);
  if (server.madeKey) {
    const linkAt = (base: string) => `${base}/#key=${String(server.madeKey)}`;
    lines.push(
      `Only you can make tables. Open this, and keep it to yourself: ${linkAt(urlOf(isEverywhere ? '127.0.0.1' : host, server.port))}`,
    );
    if (publicUrl) lines.push(`Or, from another device: ${linkAt(publicUrl)}`);
  }
  console.log(lines.join('\n'));

  if (tunnel && server.tunnelPort) await tunnel.run(server.tunnelPort).finally(stop);
}
