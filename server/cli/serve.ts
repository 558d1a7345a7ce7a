import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { setAutoFreeze } from 'immer';
import { pino } from 'pino';
import { WEB_FOLDER } from '../package.ts';
import { startServer } from '../server.ts';
import { reason } from '../stores/errors.ts';
import { openStore } from '../stores/open.ts';
import type { ServeFlags } from './flags.ts';

const urlOf = (host: string, port: number) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;

const lanAddresses = () =>
  Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);

function cannotListen(error: unknown): never {
  const { code, port } = error as { code?: string; port?: number };
  const message =
    code === 'EADDRINUSE'
      ? `Port ${String(port)} is in use. Stop what is using it, or choose another port.`
      : `Cannot start the server: ${reason(error)}`;
  throw new Error(message, { cause: error });
}

export async function serve(flags: ServeFlags): Promise<void> {
  const { host, hostKey, metricsHost, metricsPort } = flags;
  // A browser could not send any other in a header.
  if (hostKey !== undefined && !/^[!-~]([ -~]*[!-~])?$/.test(hostKey))
    throw new Error('The host key must be ASCII letters, digits or signs, with no space at either end.');

  // Frozen state catches a stray write in the tests. Here it would cost a tenth of each command, as V8 reads it slowly.
  setAutoFreeze(false);

  // A line that cannot be written, as when the log's own disk is full, is lost, and play goes on.
  const log = pino(
    { level: flags.logLevel },
    process.stderr.on('error', () => undefined),
  );
  const server = await startServer({
    ...flags,
    store: await openStore({ ...flags, serving: true, log }),
    log,
    web: WEB_FOLDER,
    rateLimits: flags.rateLimits === 'on',
    metrics: metricsPort === undefined ? undefined : { host: metricsHost, port: metricsPort },
  }).catch(cannotListen);

  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGTERM', 'SIGINT']) {
    // Under npm, one Ctrl-C can arrive twice.
    process.on(signal, () => {
      stopping ??= server.stop().then(() => log.info({ signal }, 'stopped'));
    });
  }

  const lines = [`Retcon is listening on ${urlOf(host, server.port)}`];
  if (host === '0.0.0.0' || host === '::')
    lines.push(...lanAddresses().map((address) => `On your network: ${urlOf(address, server.port)}`));
  if (server.metricsPort) lines.push(`Metrics: ${urlOf(metricsHost, server.metricsPort)}/metrics`);
  console.log(lines.join('\n'));
}
