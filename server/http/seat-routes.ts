import type { FastifyInstance } from 'fastify';
import type { HostCommand } from '../../shared/engine/model/table-commands.ts';
import type { TableEvent } from '../../shared/engine/model/table-events.ts';
import { asPlayerName } from '../../shared/engine/model/seat-names.ts';
import { own } from '../../shared/own.ts';
import {
  newSeatRequest,
  seatAnswerRequest,
  seatAskRequest,
  type NewSeat,
  type SeatAnswer,
  type SeatList,
  type SeatTicket,
} from '../../shared/engine/protocol/http.ts';
import { required } from '../../shared/required.ts';
import { isSameSecret, ticketFor, tokenFor } from '../access/tokens.ts';
import { RequestError } from '../access/request-errors.ts';
import { isErrorReply, QueuedCommand, type Outcome } from '../live/queued-command.ts';
import type { Admission } from '../live/open-tables.ts';
import { parse, type Guard } from './guard.ts';

/** What the holder of an invite can do: take a new seat, or ask the GM for an old one back. */
export function seatRoutes(app: FastifyInstance, guard: Guard): void {
  app.get('/api/tables/:id/seats', async (request): Promise<SeatList> => {
    const { table } = await guard.invite(request, 'reads');
    return { seats: Object.values(table.seats).map(({ id, name }) => ({ id, name: asPlayerName(name) })) };
  });

  app.post('/api/tables/:id/seats', async (request, reply) => {
    const admission = await guard.invite(request, 'joins');
    const events = await submit(admission, { type: 'TakeSeat', ...parse(newSeatRequest, request.body) });
    const taken = events.find((event) => event.type === 'SeatTaken');
    const { seatId, name } = required(taken, 'seat in the entry').player;
    const token = tokenFor(admission.live.secret, { link: seatId, generation: 0 });
    return reply.code(201).send({ seatId, token, name } satisfies NewSeat);
  });

  app.post('/api/tables/:id/seat-requests', async (request, reply) => {
    const admission = await guard.invite(request, 'joins');
    const events = await submit(admission, { type: 'AskForSeat', ...parse(seatAskRequest, request.body) });
    const asked = events.find((event) => event.type === 'SeatAskedFor');
    const { requestId, code } = required(asked, 'request in the entry');
    return reply
      .code(201)
      .send({ ticket: ticketFor(admission.live.secret, requestId), code } satisfies SeatTicket);
  });

  // A POST, since a ticket in a URL would end up in a proxy's log.
  app.post('/api/tables/:id/seat-requests/answer', async (request): Promise<SeatAnswer> => {
    const { live, table } = await guard.invite(request, 'reads');
    const { ticket } = parse(seatAnswerRequest, request.body);
    const asked = table.seatRequests.find(({ id }) => isSameSecret(ticket, ticketFor(live.secret, id)));
    const seat = asked && own(table.seats, asked.seatId);
    if (!seat) return { status: 'refused' };
    if (!asked.granted) return { status: 'waiting' };
    const { id: seatId, name, generation } = seat;
    return { status: 'granted', seatId, name, token: tokenFor(live.secret, { link: seatId, generation }) };
  });
}

/** Has the table decide a command of the server's own. Throws its refusal. */
async function submit({ live, claims }: Admission, command: HostCommand): Promise<TableEvent[]> {
  const outcome = await new Promise<Outcome>((answer) => {
    live.submit(new QueuedCommand({ claims, answer }, { sender: { role: 'host' }, command }));
  });
  if (outcome instanceof RequestError) throw outcome;
  if (isErrorReply(outcome))
    throw new RequestError(outcome.code === 'unavailable' ? 503 : 400, outcome.code, outcome.message);
  return required(outcome.entry, 'entry').tableEvents;
}
