import type { IncomingMessage } from 'node:http';
import { isIP, isIPv6 } from 'node:net';
import proxyAddr from '@fastify/proxy-addr';

/** Whether to believe what the proxy at this address, this many hops away, says of the one before it. */
export type Trust = (address: string, hop: number) => boolean;

/** From a count of hops, or a list of addresses and CIDR ranges. Throws if it is neither. */
export function parseTrust(setting: string): Trust {
  if (/^\d+$/.test(setting)) return (_, hop) => hop < Number(setting);
  return proxyAddr.compile(setting.split(',').map((range) => range.trim()));
}

/** The address that a request's rates count by. */
export function addressOf(request: IncomingMessage, trust: Trust | undefined): string {
  const address = withoutPort(
    trust
      ? proxyAddr(request, (proxy, hop) => trust(withoutPort(proxy), hop))
      : (request.socket.remoteAddress ?? ''),
  );
  if (!isIPv6(address)) return address;
  return address.includes('.') ? address.slice(address.lastIndexOf(':') + 1) : networkOf(address);
}

/** Some proxies add the client's port, which is new with each connection. All that is no address counts as one. */
function withoutPort(text: string): string {
  const address = isIP(text) ? text : text.replace(/:\d+$/, '').replace(/^\[(.*)\]$/, '$1');
  return isIP(address) ? address.replace(/%.*/, '') : 'unknown';
}

/** One subscriber holds a whole /64, and could take a new address in it for each request. */
function networkOf(address: string): string {
  const [left = [], right = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...left, ...Array<string>(8 - left.length - right.length).fill('0'), ...right];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}

/** Whether a browser says that a page from elsewhere sent this. It says so only over TLS and on localhost. */
export const isFromOtherSite = ({ headers }: IncomingMessage) =>
  !['same-origin', 'none', undefined].includes(headers['sec-fetch-site']);
