import { InvalidArgumentError, Option, type Command } from 'commander';
import { parseTrust, type Trust } from '../access/address.ts';
import { TUNNEL_PROGRAMS, type TunnelChoice } from '../share/tunnel-programs.ts';

export interface StoreFlags {
  game?: string;
  data: string;
  redis?: string;
  postgres?: string;
  allowLossyRedis?: boolean;
}

export interface ServeFlags extends StoreFlags {
  web?: string;
  port: number;
  host: string;
  share?: TunnelChoice | false;
  publicUrl?: string;
  storeSize?: number;
  rateLimits: 'on' | 'off';
  trustProxy?: Trust;
  hostKey?: string;
  logLevel: string;
  metricsPort?: number;
  metricsHost: string;
}

export interface RelayFlags {
  discord?: string;
  data: string;
  from?: number;
  talk: boolean;
}

function entryNumber(text: string): number {
  if (/^[1-9]\d{0,14}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give the number of an entry. The first is 1.');
}

function port(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a number from 0 to 65535.');
}

/** A script that passes an unset variable would otherwise get SQLite. */
function url(text: string): string {
  if (text === '') throw new InvalidArgumentError('It is empty. Give a URL, or leave the flag out.');
  return text;
}

function trust(text: string): Trust {
  try {
    return parseTrust(text);
  } catch {
    throw new InvalidArgumentError(
      'Give a number of proxies, or their addresses or CIDR ranges with commas between.',
    );
  }
}

function size(text: string): number {
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?) ?([mgt])i?b?$/i.exec(text.trim()) ?? [];
  if (Number(amount) > 0) return Number(amount) * 1024 ** (2 + 'mgt'.indexOf(unit.toLowerCase()));
  throw new InvalidArgumentError('Give a size such as 500MB or 10GB.');
}

const YES = /^(1|true|yes|on)$/i;
const NO = /^(0|false|no|off)$/i;

function tunnel(text: string): TunnelChoice | false {
  if (YES.test(text)) return 'auto';
  if (NO.test(text)) return false;
  const name = text.toLowerCase().replace('cloudflared', 'cloudflare');
  if (Object.hasOwn(TUNNEL_PROGRAMS, name)) return name as TunnelChoice;
  throw new InvalidArgumentError(`Name ${Object.keys(TUNNEL_PROGRAMS).join(' or ')}, or leave the name out.`);
}

function publicUrl(text: string): string {
  const { href = '', origin = '', pathname = '' } = URL.canParse(text) ? new URL(text) : {};
  if (/^https?:/.test(href) && href === origin + pathname) return href.replace(/\/+$/, '');
  throw new InvalidArgumentError('Give the address of the first page, such as https://table.example.org.');
}

/** A variable that is set to nothing, as Compose leaves one, counts as not set. */
function flag(usage: string, variable: string, description: string): Option {
  if (process.env[variable] === '') delete process.env[variable];
  return new Option(usage, description).env(variable);
}

/** Commander takes any value of a switch's variable for yes, even "false". */
function toggle(usage: string, variable: string, description: string): Option {
  if (!YES.test(process.env[variable] ?? '')) delete process.env[variable];
  return flag(usage, variable, description);
}

const dataFlag = (description: string) =>
  flag('--data <folder>', 'DATA_DIR', description).default(
    // The Docker image's. With DATA_DIR, it would seem that the host had chosen SQLite over a platform's database.
    process.env.RETCON_DEFAULT_DATA ?? './data',
  );

export const STORE_FLAGS = [
  dataFlag('where the SQLite file is kept'),
  flag(
    '--postgres <url>',
    'RETCON_POSTGRES_URL',
    'keep tables in PostgreSQL, shared with other nodes (postgres://)',
  ).argParser(url),
  flag(
    '--redis <url>',
    'REDIS_URL',
    'pass news between nodes through Redis, and without --postgres keep tables there too (redis:// or rediss://)',
  ).argParser(url),
  toggle(
    '--allow-lossy-redis',
    'RETCON_ALLOW_LOSSY_REDIS',
    'accept a Redis that can lose acknowledged writes',
  ),
  flag('--game <file>', 'RETCON_GAME', 'a game of your own: a module whose default export defineGame made'),
];

/** Or a trial restore into some folder would overwrite the live tables that a forgotten flag or variable names. */
export function refuseTwoStores(command: Command): void {
  const isFrom = (source: string, name: string) => command.getOptionValueSource(name) === source;
  const refuse = (typed: string, other: string) =>
    command.error(`error: --${typed} names one store, and ${other} another. Leave out one of them.`);
  for (const [name, variable] of [
    ['postgres', 'RETCON_POSTGRES_URL'],
    ['redis', 'REDIS_URL'],
  ] as const) {
    if (isFrom('cli', 'data') && isFrom('cli', name)) refuse('data', `--${name}`);
    if (isFrom('cli', 'data') && isFrom('env', name)) refuse('data', variable);
  }
  if (isFrom('cli', 'redis') && isFrom('env', 'postgres') && command.name() !== 'serve')
    refuse('redis', 'RETCON_POSTGRES_URL');
}

/**
 * Taken for a command, a table or a folder, it would be printed or saved with its password.
 * The words are read before they are parsed, since the parser's own errors quote them.
 */
export function refuseStrayUrl(words: string[]): void {
  const isStray = (word: string, index: number) =>
    /(postgres(ql)?|rediss?):\/\//i.test(word) &&
    !/^--(postgres|redis)=/.test(word) &&
    !/^--(postgres|redis)$/.test(words[index - 1] ?? '');
  if (words.some(isStray)) throw new Error("A store's URL goes after --postgres or --redis.");
}

export const SERVE_FLAGS = [
  flag('--port <port>', 'PORT', 'the port to listen on; 0 takes a free one').argParser(port).default(4000),
  flag(
    '--host <address>',
    'RETCON_HOST',
    'the address to listen on; 0.0.0.0 opens it to your network',
  ).default('127.0.0.1'),
  flag(
    '--share [program]',
    'RETCON_SHARE',
    'let friends join from the internet, through a tunnel by tailscale or cloudflare',
  )
    .preset('on')
    .argParser(tunnel),
  flag(
    '--public-url <url>',
    'RETCON_PUBLIC_URL',
    'the address of your own tunnel or proxy, for the links',
  ).argParser(publicUrl),
  ...STORE_FLAGS,
  flag('--web <folder>', 'RETCON_WEB', "that game's pages"),
  flag(
    '--store-size <size>',
    'RETCON_STORE_SIZE',
    'how large the store may grow, such as 10GB; near it, new tables and pictures are refused',
  ).argParser(size),
  flag('--rate-limits <state>', 'RETCON_RATE_LIMITS', 'limits by seat and by address')
    .choices(['on', 'off'])
    .default('on'),
  flag(
    '--trust-proxy <proxies>',
    'RETCON_TRUST_PROXY',
    'believe X-Forwarded-For from this many proxies, or these addresses',
  ).argParser(trust),
  flag('--host-key <key>', 'RETCON_HOST_KEY', 'ask for this key to make, import or fork a table'),
  flag('--log-level <level>', 'RETCON_LOG_LEVEL', 'how much to log, as JSON lines on stderr')
    .choices(['debug', 'info', 'warn', 'error', 'silent'])
    .default('info'),
  flag(
    '--metrics-port <port>',
    'RETCON_METRICS_PORT',
    'serve Prometheus metrics at /metrics on this port',
  ).argParser(port),
  flag('--metrics-host <address>', 'RETCON_METRICS_HOST', 'the address for the metrics').default('127.0.0.1'),
];

export const RELAY_FLAGS = [
  flag('--discord <webhook>', 'RETCON_RELAY_DISCORD', "the URL of the channel's webhook"),
  dataFlag('where the relay remembers what it has posted'),
  new Option('--from <entry>', 'on the first run, start at this entry, and not 20 back').argParser(
    entryNumber,
  ),
  new Option('--no-talk', 'leave out table talk, but not narration or what characters say'),
];
