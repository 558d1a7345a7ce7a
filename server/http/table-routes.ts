import type { FastifyInstance } from 'fastify';
import { newSeatRequest, type Links, type NewSeat, type TableInfo } from '../../shared/protocol/http.ts';
import { present } from '../../shared/rules/game.ts';
import { linksOf, tokenFor } from '../access/tokens.ts';
import { Failure } from '../failures.ts';
import { isRefused, Order, type Outcome } from '../live/order.ts';
import type { Admission, Tables } from '../live/tables.ts';
import type { Node } from '../node.ts';
import { parse, roleOf, type Guard } from './guard.ts';

/** A table's seats and links, and its end. */
export function tableRoutes(app: FastifyInstance, { log }: Node, guard: Guard, tables: Tables): void {
  app.get('/api/tables/:id', async (request): Promise<TableInfo> => {
    const { table, pass } = await guard.anyLink(request, 'connections');
    return { name: table.name, role: roleOf(pass) };
  });

  app.post('/api/tables/:id/seats', async (request, reply) => {
    const admission = await guard.invite(request, 'joins');
    const seat = await takeSeat(admission, parse(newSeatRequest, request.body).name);
    return reply.code(201).send(seat);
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

async function takeSeat({ live, pass }: Admission, name: string): Promise<NewSeat> {
  const outcome = await new Promise<Outcome>((answer) => {
    live.submit(
      new Order({ pass, answer }, { sender: { role: 'host' }, command: { type: 'TakeSeat', name } }),
    );
  });
  if (outcome instanceof Failure) throw outcome;
  if (isRefused(outcome))
    throw new Failure(outcome.code === 'unavailable' ? 503 : 400, outcome.code, outcome.message);
  const taken = outcome.entry?.tableEvents.find((event) => event.type === 'SeatTaken');
  const { seatId } = present(taken, 'seat in the entry').player;
  return { seatId, token: tokenFor(live.secret, { link: seatId, generation: 0 }) };
}
