import { useState } from 'react';
import { passesForGm, type NewSeat, type SeatList } from '../../../shared/engine/client.ts';
import { isSameName } from '../../../shared/names.ts';
import { getSeats, takeSeat, type Access } from '../../connection/index.ts';
import { NameField } from '../../ui/fields/index.ts';
import { Button, Disclosure, Form, Notice, RefusalNotice, Submit, useTask } from '../../ui/index.ts';
import { askForSeatBack } from './seatBack.tsx';

interface NameFormProps extends SeatList {
  invite: Access;
  onSeated: (seat: NewSeat) => void;
}

/** Takes a new seat, or asks for an old one back. */
export function NameForm({ invite, seats, onSeated }: NameFormProps) {
  const [name, setName] = useState('');
  const [taken, setTaken] = useState<(typeof seats)[number]>();
  const { run, pending, refusal } = useTask();

  async function join() {
    // Read afresh: someone may have sat down since this page opened.
    const namesake = (await getSeats(invite)).seats.find((seat) => isSameName(seat.name, name));
    if (namesake) setTaken(namesake);
    else onSeated(await takeSeat(invite, name));
  }

  const askButton = (seat: (typeof seats)[number], label: string, variant?: 'primary') => (
    <Button
      key={seat.id}
      variant={variant}
      pending={pending}
      onClick={() => void run(() => askForSeatBack(invite, seat))}
    >
      {label}
    </Button>
  );

  return (
    <>
      <p className="story">
        You are invited to play. There is no account to make: this browser remembers your seat.
      </p>
      <Form onSubmit={() => run(join)}>
        <NameField
          label="Your name"
          hint="What your friends call you. You choose a hero next."
          required
          autoFocus
          autoComplete="nickname"
          problem={passesForGm(name) ? 'That would read as the GM. Use your own name.' : undefined}
          value={name}
          onChange={(next) => {
            setName(next);
            setTaken(undefined);
          }}
        />
        <RefusalNotice message={refusal} />
        {taken ? (
          <>
            <Notice role="alert">
              <b>{taken.name}</b> has a seat here already. If that is you, ask the GM for it back. If not,
              change your name a little, so that people can tell you apart.
            </Notice>
            {askButton(taken, 'Ask for my seat back', 'primary')}
          </>
        ) : (
          <Submit pending={pending}>Take a seat</Submit>
        )}
      </Form>
      {seats.length > 0 && !taken && (
        <Disclosure summary="Played here before? Ask for your seat back">
          <div className="row">{seats.map((seat) => askButton(seat, `I am ${seat.name}`))}</div>
        </Disclosure>
      )}
    </>
  );
}
