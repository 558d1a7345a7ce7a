import type { FastifyInstance } from 'fastify';
import type { Links, TableInfo } from '../../shared/protocol/http.ts';
import { linksOf } from '../access/tokens.ts';
import type { Tables } from '../live/tables.ts';
import type { Node } from '../node.ts';
import { roleOf, type Guard } from './guard.ts';

/** A table's name and links, and its end. */
export function tableRoutes(app: FastifyInstance, { log }: Node, guard: Guard, tables: Tables): void {
  app.get('/api/tables/:id', async (request): Promise<TableInfo> => {
    const { table, pass } = await guard.anyLink(request, 'connections');
    return { name: table.name, role: roleOf(pass) };
  });

  app.get('/api/tables/:id/links', async (request): Promise<Links> => {
    const { live, table } = await guard.gm(request, 'reads');
    return linksOf(live.secret, table);
  });

  app.delete('/api/tables/:id', async (request, reply) => {
    const { live } = await guard.gm(request, 'reads');
    await tables.delete(live.id);
    log.info({ tableId: live.id }, 'table deleted');
    return reply.code(204).send();
  });
}
