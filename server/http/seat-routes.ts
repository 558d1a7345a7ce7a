import type { FastifyInstance } from 'fastify';
import { newSeatRequest, type NewSeat } from '../../shared/protocol/http.ts';
import { present } from '../../shared/rules/game.ts';
import { tokenFor } from '../access/tokens.ts';
import { Failure } from '../failures.ts';
import { isRefused, Order, type Outcome } from '../live/order.ts';
import type { Admission } from '../live/tables.ts';
import { parse, type Guard } from './guard.ts';

/** What the holder of an invite can do. */
export function seatRoutes(app: FastifyInstance, guard: Guard): void {
  app.post('/api/tables/:id/seats', async (request, reply) => {
    const admission = await guard.invite(request, 'joins');
    const seat = await takeSeat(admission, parse(newSeatRequest, request.body).name);
    return reply.code(201).send(seat);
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
