import { devNull } from 'node:os';

/** A program that opens a tunnel, and how to read the lines that it prints. */
export interface TunnelProgram {
  title: string;
  command: string;
  argsFor: (port: number) => string[];
  /** Whether it gives the same address each time. */
  lasts: boolean;
  /** Its first group is the public address. */
  address: RegExp;
  /** The tunnel now carries requests. */
  ready: RegExp;
  /** The tunnel is gone for good, though the program goes on trying. */
  lost?: RegExp;
  /** Of no use to the host. */
  routine: RegExp;
  howToGet: string;
}

/** By the name that `--share` takes, best first. */
export const TUNNEL_PROGRAMS = {
  tailscale: {
    title: 'Tailscale Funnel',
    command: 'tailscale',
    // In the foreground, so that the funnel ends with the program.
    argsFor: (port) => ['funnel', `${port}`],
    lasts: true,
    address: /^(https:\/\/[\w.:-]+)\/?$/,
    ready: /^\|-- proxy /,
    routine: /^(Available on the internet|https:\/\/[\w.:-]+\/?$)/,
    howToGet: 'Tailscale needs a free account, and its address lasts: https://tailscale.com/download',
  },
  cloudflare: {
    title: 'a Cloudflare quick tunnel',
    command: 'cloudflared',
    // With no settings file, since the rules in one of the host's would take the place of --url.
    argsFor: (port) => [
      'tunnel',
      '--config',
      devNull,
      '--no-autoupdate',
      '--url',
      `http://127.0.0.1:${port}`,
    ],
    lasts: false,
    // In its box. An error can name api.trycloudflare.com.
    address: /\| +(https:\/\/[\w-]+\.trycloudflare\.com) +\|/,
    ready: / INF .*\bregistered\b/i,
    lost: /^\S+ ERR Register tunnel error from server side error="Unauthorized: /,
    routine: /^\S+ (DBG|INF|WRN|ERR Configuration file .* was empty|ERR Cannot determine default origin)/,
    howToGet:
      'cloudflared needs no account, but its address changes each time: https://github.com/cloudflare/cloudflared/releases',
  },
} satisfies Record<string, TunnelProgram>;

export type TunnelChoice = keyof typeof TUNNEL_PROGRAMS | 'auto';
