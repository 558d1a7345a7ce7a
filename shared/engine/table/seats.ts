import { own } from '../../own.ts';
import { notFound } from '../messages/refusal.ts';
import type { Person } from '../model/person.ts';
import type { Table } from '../model/table.ts';

export const NO_SUCH_SEAT = notFound`No one at this table has that seat.`;

export function personAt(table: Table, seatId: string): Person | undefined {
  const seat = own(table.seats, seatId);
  return seat && { seatId: seat.id, name: seat.name };
}
