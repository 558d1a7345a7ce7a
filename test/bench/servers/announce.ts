import type { AddressInfo } from 'node:net';

export const HOST = '127.0.0.1';

/** The line that Retcon prints when it is ready. */
export function announce(server: { address(): unknown }): void {
  console.log(`listening on http://${HOST}:${(server.address() as AddressInfo).port}`);
}
