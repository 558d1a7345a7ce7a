import type { PublicAddress } from '../../shared/engine/protocol/http.ts';
import type { SharedBy } from '../access/callers.ts';

/** How the server is reached from the internet. */
export interface Sharing {
  by: SharedBy;
  /** As it is just now. */
  address(): PublicAddress;
}

export const sharingAt = (url: string): Sharing => ({
  by: 'proxy',
  address: () => ({ status: 'open', url, lasts: true }),
});
