import type { FastifyInstance } from 'fastify';
import type { Links, TableInfo } from '../../shared/engine/protocol/http.ts';
import { linksOf } from '../access/tokens.ts';
import type { Tables } from '../live/open-tables.ts';
import type { Node } from '../live/node.ts';
import { noticeOf } from './damage.ts';
import { roleOf, type Guard } from './guard.ts';

/** A table's name and links, and its end. */
export function tableRoutes(app: FastifyInstance, { log }: Node, guard: Guard, tables: Tables): void {
  app.get('/api/tables/:id', async (request): Promise<TableInfo> => {
    const access = await guard.anyLink(request, 'connections');
    return { name: access.table.name, role: roleOf(access.claims), damage: noticeOf(access) };
  });

  app.get('/api/tables/:id/links', async (request): Promise<Links> => {
    const { secret, links } = await guard.gm(request, 'reads');
    return linksOf(secret, links);
  });

  app.delete('/api/tables/:id', async (request, reply) => {
    const { tableId } = await guard.gm(request, 'reads');
    await tables.delete(tableId);
    log.info({ tableId }, 'table deleted');
    return reply.code(204).send();
  });
}
