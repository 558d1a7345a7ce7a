import { useEffect, useState } from 'react';
import { LIMITS } from '../../shared/protocol/limits.ts';
import { ApiError, getTableInfo, makeLink, takeSeat, type Access } from '../connection/index.ts';
import { forgetVisit, rememberVisit, visits } from '../home/visits.ts';
import { Doorway } from '../shell/Doorway.tsx';
import { Button } from '../ui/Button.tsx';
import { TextField } from '../ui/fields.tsx';
import { Form } from '../ui/Form.tsx';
import { Refusal } from '../ui/Notice.tsx';
import { useTask } from '../ui/useTask.ts';

/** The seat that this browser took earlier, unless the GM has since removed it. */
async function earlierSeat(invite: Access): Promise<Access | undefined> {
  const visit = visits.get().find(({ tableId, role }) => tableId === invite.tableId && role === 'player');
  if (!visit) return undefined;
  const seat = { ...invite, token: visit.token };
  const removed = await getTableInfo(seat).then(
    () => false,
    (error: unknown) => error instanceof ApiError && error.status === 401,
  );
  if (removed) forgetVisit(seat);
  return removed ? undefined : seat;
}

const sitAt = (seat: Access) => location.replace(makeLink(seat));

export function Join({ invite }: { invite: Access }) {
  const [tableName, setTableName] = useState<string>();
  const [name, setName] = useState('');
  const { run, pending, refusal } = useTask();

  useEffect(() => {
    void earlierSeat(invite).then(async (seat) => {
      if (seat) sitAt(seat);
      else setTableName((await getTableInfo(invite).catch(() => ({ name: 'The table' }))).name);
    });
  }, [invite]);

  if (tableName === undefined) return null;

  const join = async () => {
    // Another tab may have taken a seat while this one waited.
    const seat = (await earlierSeat(invite)) ?? { ...invite, token: (await takeSeat(invite, name)).token };
    rememberVisit({ tableId: seat.tableId, token: seat.token, role: 'player', tableName, seatName: name });
    sitAt(seat);
  };

  return (
    <Doorway title={tableName}>
      <p className="story">
        You are invited to play. There is no account to make: this browser remembers your seat.
      </p>
      <Form onSubmit={() => run(join)}>
        <TextField
          label="Your name"
          hint="What your friends call you. You choose a hero next."
          required
          autoFocus
          autoComplete="nickname"
          maxLength={LIMITS.nameLength}
          value={name}
          onChange={setName}
        />
        <Refusal message={refusal} />
        <Button type="submit" variant="primary" pending={pending}>
          Take a seat
        </Button>
      </Form>
    </Doorway>
  );
}
