import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { addressOf, isFromOtherSite, parseTrust, type Trust } from './address.ts';

const isLoopback = parseTrust('loopback');

/** A proxy on this machine puts the client's address last. What comes before that is the client's own word. */
const LOCAL_PROXY: Trust = (address, hop) => hop === 0 && isLoopback(address, hop);

const LOCAL_NAME = /^(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\])(:\d+)?$/i;

/** By `--share` or by `--public-url`. */
export type SharedBy = 'tunnel' | 'proxy';

/**
 * Tells who sent a request. A stranger who comes through a tunnel arrives from loopback and can send any header, so
 * Retcon's own tunnel is given a port that nothing else uses.
 */
export class Callers {
  readonly #tunnelled = new WeakSet<Socket>();
  readonly #trust: Trust | undefined;

  constructor(
    trustProxy: Trust | undefined,
    private readonly sharedBy: SharedBy | undefined,
  ) {
    this.#trust = trustProxy ?? (sharedBy === 'proxy' ? LOCAL_PROXY : undefined);
  }

  addTunnelled(socket: Socket): void {
    this.#tunnelled.add(socket);
  }

  /** The address that the request's rates count by. */
  addressOf(request: IncomingMessage): string {
    return addressOf(request, this.#tunnelled.has(request.socket) ? LOCAL_PROXY : this.#trust);
  }

  /** Never, behind the host's own proxy: that shares a port with the host, and may pass on whatever it is sent. */
  isAtThisMachine(request: IncomingMessage): boolean {
    const { socket, headers } = request;
    return (
      this.sharedBy === 'tunnel' &&
      !this.#tunnelled.has(socket) &&
      isLoopback(socket.remoteAddress ?? '', 0) &&
      headers['x-forwarded-for'] === undefined &&
      // Another site in the host's browser can reach this port too, and can point a name of its own at it.
      !isFromOtherSite(request) &&
      LOCAL_NAME.test(headers.host ?? '')
    );
  }
}
