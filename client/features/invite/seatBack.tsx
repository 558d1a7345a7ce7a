import { useEffect, useState } from 'react';
import type { NewSeat, SeatList, SeatTicket } from '../../../shared/engine/client.ts';
import { stored } from '../../browser/stored.ts';
import { ApiError, askForSeat, getSeatAnswer, type Access } from '../../connection/index.ts';
import { Button, Progress, RefusalNotice } from '../../ui/index.ts';

const ASKS_APART_MS = 1500;

const TICKETS_KEPT = 10;

/** `isAwaited` is false once the asker has gone back. The GM still sees the request, so asking again reuses it. */
type Asked = SeatTicket & { tableId: string; seatId: string; name: string; isAwaited: boolean };

/** Remembered, since the GM may not answer until the next game night. */
export const seatTickets = stored<Asked[]>('seat-requests', []);

function keep(asked: Asked, isOver = false) {
  const others = seatTickets.get().filter(({ seatId }) => seatId !== asked.seatId);
  seatTickets.set(isOver ? others : [asked, ...others].slice(0, TICKETS_KEPT));
}

export async function askForSeatBack(invite: Access, { id: seatId, name }: SeatList['seats'][number]) {
  const earlier = seatTickets.get().find((each) => each.seatId === seatId);
  const isOpen = earlier && (await getSeatAnswer(invite, earlier.ticket)).status !== 'refused';
  keep({
    ...(isOpen ? earlier : await askForSeat(invite, seatId)),
    tableId: invite.tableId,
    seatId,
    name,
    isAwaited: true,
  });
}

interface AwaitingSeatProps {
  invite: Access;
  asked: Asked;
  onGranted: (seat: NewSeat) => void;
}

export function AwaitingSeat({ invite, asked, onGranted }: AwaitingSeatProps) {
  const { code, name } = asked;
  const [refusal, setRefusal] = useState<string>();

  useEffect(() => {
    if (refusal) return;
    const timer = setInterval(() => {
      getSeatAnswer(invite, asked.ticket).then(
        (answer) => {
          if (answer.status === 'refused') setRefusal('The GM has not given you that seat. Talk to them.');
          if (answer.status !== 'granted') return;
          keep(asked, true);
          onGranted(answer);
        },
        (error: unknown) => {
          // Anything else passes, and the next ask may get through.
          if (error instanceof ApiError && error.status === 401) setRefusal(error.message);
        },
      );
    }, ASKS_APART_MS);
    return () => clearInterval(timer);
  }, [invite, asked, onGranted, refusal]);

  return (
    <>
      <p className="story">
        You have asked for {name}’s seat. If the GM wants to be sure that it is you, tell them this number:{' '}
        <b>{code}</b>.
      </p>
      {refusal ? <RefusalNotice message={refusal} /> : <Progress label="Waiting for the GM" />}
      <Button onClick={() => keep({ ...asked, isAwaited: false })}>Go back</Button>
    </>
  );
}
