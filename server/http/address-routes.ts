import type { FastifyInstance } from 'fastify';
import {
  addressToldRequest,
  type PublicAddress,
  type TableAddress,
} from '../../shared/engine/protocol/http.ts';
import type { Node } from '../live/node.ts';
import type { Sharing } from '../share/sharing.ts';
import { parse, type Guard } from './guard.ts';

/** Kept beside the log, since a GM who comes by a new address has a browser that remembers nothing. */
const PAGE_KEY = 'address';

/** The address that a table's links should carry, and whether it is the one that its players were given. */
export function addressRoutes(app: FastifyInstance, { store }: Node, guard: Guard, sharing?: Sharing): void {
  const current = (): PublicAddress => sharing?.address() ?? { status: 'private' };

  async function remember(tableId: string, url: string): Promise<void> {
    const head = await store.head(tableId);
    if (head) await store.savePage(tableId, PAGE_KEY, JSON.stringify(url), head);
  }

  app.get('/api/tables/:id/address', async (request): Promise<TableAddress> => {
    const { tableId, viewer } = await guard.viewer(request, 'reads');
    const address = current();
    if (address.status !== 'open' || viewer.role !== 'gm') return address;
    const told = await store.page(tableId, PAGE_KEY);
    // A store that is full must not keep the address from the GM.
    if (told === null) await remember(tableId, address.url).catch(() => undefined);
    return { ...address, hasChanged: told !== null && told !== JSON.stringify(address.url) };
  });

  app.post('/api/tables/:id/address', async (request, reply) => {
    const { tableId } = await guard.gm(request, 'reads');
    await remember(tableId, parse(addressToldRequest, request.body).url);
    return reply.code(204).send();
  });
}
