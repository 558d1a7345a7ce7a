import { useEffect, useState } from 'react';
import type { NewSeat, SeatList, SeatTicket } from '../../shared/protocol/http.ts';
import { ApiError, askForSeat, getSeatAnswer, type Access } from '../connection/index.ts';
import { stored } from '../stored.ts';
import { Button } from '../ui/Button.tsx';
import { Refusal } from '../ui/Notice.tsx';
import { Progress } from '../ui/Progress.tsx';

const ASKS_APART_MS = 1500;

type Asked = SeatTicket & { tableId: string; name: string };

/** Remembered, since the GM may not answer until the next game night. */
export const seatTicket = stored<Asked | null>('seat-request', null);

export async function askForSeatBack(invite: Access, { id, name }: SeatList['seats'][number]) {
  seatTicket.set({ ...(await askForSeat(invite, id)), tableId: invite.tableId, name });
}

interface AwaitingSeatProps {
  invite: Access;
  asked: Asked;
  onGranted: (seat: NewSeat) => void;
}

export function AwaitingSeat({ invite, asked: { ticket, code, name }, onGranted }: AwaitingSeatProps) {
  const [refusal, setRefusal] = useState<string>();

  useEffect(() => {
    if (refusal) return;
    const timer = setInterval(() => {
      getSeatAnswer(invite, ticket).then(
        (answer) => {
          if (answer.status === 'refused') setRefusal('The GM has not given you that seat. Talk to them.');
          if (answer.status !== 'granted') return;
          seatTicket.set(null);
          onGranted(answer);
        },
        (error: unknown) => {
          // Anything else passes, and the next ask may get through.
          if (error instanceof ApiError && error.status === 401) setRefusal(error.message);
        },
      );
    }, ASKS_APART_MS);
    return () => clearInterval(timer);
  }, [invite, ticket, onGranted, refusal]);

  return (
    <>
      <p className="story">
        You have asked for {name}’s seat. If the GM wants to be sure that it is you, tell them this number:{' '}
        <b>{code}</b>.
      </p>
      {refusal ? <Refusal message={refusal} /> : <Progress label="Waiting for the GM" />}
      <Button onClick={() => seatTicket.set(null)}>Go back</Button>
    </>
  );
}
