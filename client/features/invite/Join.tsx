import { useCallback, useState } from 'react';
import type { NewSeat } from '../../../shared/engine/client.ts';
import { useObserved } from '../../browser/observable.ts';
import { forgetVisit, rememberVisit, visits } from '../../browser/visits.ts';
import { ApiError, getSeats, getTableInfo, makeLink, type Access } from '../../connection/index.ts';
import { useReading } from '../../table/index.ts';
import { Button, RefusalNotice } from '../../ui/index.ts';
import { NoticePage } from '../../ui/page/NoticePage.tsx';
import { NameForm } from './NameForm.tsx';
import { AwaitingSeat, seatTickets } from './seatBack.tsx';

/** Forgets each of this browser's seats at the table whose link no longer works. */
async function checkOwnSeats(invite: Access): Promise<void> {
  for (const { tableId, role, token } of visits.get()) {
    if (tableId !== invite.tableId || role !== 'player') continue;
    await getTableInfo({ ...invite, token }).catch((error: unknown) => {
      if (!(error instanceof ApiError && error.status === 401)) throw error;
      forgetVisit({ token });
    });
  }
}

async function readTable(invite: Access) {
  const [{ name }, { seats }] = await Promise.all([
    getTableInfo(invite),
    getSeats(invite),
    checkOwnSeats(invite),
  ]);
  return { name, seats };
}

export function Join({ invite }: { invite: Access }) {
  const { tableId } = invite;
  const { value: table, error } = useReading(invite, readTable, 0);
  const own = useObserved(visits).filter((visit) => visit.tableId === tableId && visit.role === 'player');
  const asked = useObserved(seatTickets).find((each) => each.tableId === tableId && each.isAwaited);
  const [isSomeoneElse, setSomeoneElse] = useState(false);
  const [isSeated, setSeated] = useState(false);
  const tableName = table?.name ?? '';

  const sit = useCallback(
    ({ token, name }: Pick<NewSeat, 'token' | 'name'>) => {
      setSeated(true);
      rememberVisit({ tableId: invite.tableId, token, role: 'player', tableName, seatName: name });
      location.replace(makeLink({ ...invite, token }));
    },
    [invite, tableName],
  );

  if (isSeated || (!table && !error)) return null;
  if (!table) {
    return (
      <NoticePage title="Finding the table">
        <RefusalNotice message={error} />
      </NoticePage>
    );
  }
  return (
    <NoticePage title={table.name}>
      {asked ? (
        <AwaitingSeat invite={invite} asked={asked} onGranted={sit} />
      ) : own.length > 0 && !isSomeoneElse ? (
        <>
          <p className="story">Welcome back. This browser has a seat at this table.</p>
          {own.map(({ token, seatName: name = 'before' }) => (
            <Button key={token} variant="primary" onClick={() => sit({ token, name })}>
              Carry on as {name}
            </Button>
          ))}
          <Button onClick={() => setSomeoneElse(true)}>Not you?</Button>
        </>
      ) : (
        <NameForm invite={invite} seats={table.seats} onSeated={sit} />
      )}
    </NoticePage>
  );
}
