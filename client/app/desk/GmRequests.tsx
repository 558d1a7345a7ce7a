import { listed } from '../../../shared/english.ts';
import { isWhole, type TableView } from '../../connection/index.ts';
import { useOpenForm } from '../../game/common/controls/useOpenForm.tsx';
import { SendRefusal, useCommand, useLive, useTable } from '../../table/index.ts';
import { Button } from '../../ui/index.ts';
import { Banner } from '../../ui/page/Banner.tsx';

/** A crowd of requests must not push the table off the screen. The rest show as these are answered. */
const MOST_SHOWN = 2;

/** Whatever is waiting for the GM's yes or no. */
export function GmRequests() {
  const { state } = useTable();
  const open = useOpenForm();
  const bringers = Object.values(state.characters)
    .filter(isWhole)
    .filter(({ offers }) => offers.length > 0);
  return (
    <div role="status">
      {state.seatRequests.slice(0, MOST_SHOWN).map((request) => (
        <SeatRequest key={request.id} request={request} />
      ))}
      {bringers.slice(0, MOST_SHOWN).map(({ id, name, offers }) => (
        <Banner key={id} tone="blue" icon="spark">
          <p>
            <b>{name}</b> brings {listed(offers.map(({ power }) => power.name))} from another table.
          </p>
          <Button
            small
            aria-label={`Review ${name}’s powers`}
            onClick={() =>
              open({ type: 'AcceptPowers', characterId: id, powers: offers.map(({ power }) => power.id) })
            }
          >
            Review
          </Button>
        </Banner>
      ))}
    </div>
  );
}

function SeatRequest({ request: { id, seatId, code } }: { request: TableView['seatRequests'][number] }) {
  const { state } = useTable();
  const live = useLive();
  const sender = useCommand();
  const name = state.seats[seatId]?.name ?? '';
  const answer = (grant: boolean) => void sender.send({ type: 'AnswerSeatRequest', requestId: id, grant });
  return (
    <>
      <Banner tone="blue" icon="people">
        <p>
          <b>Someone asks for {name}’s seat back.</b> Their screen shows {code}.
          {live.presence.seats.includes(seatId) && ` ${name} is online already, so ask before you grant it.`}
        </p>
        <Button
          small
          aria-label={`Give ${name} the seat`}
          pending={sender.pending}
          onClick={() => answer(true)}
        >
          Give it
        </Button>
        <Button
          small
          aria-label={`Refuse request ${code}`}
          pending={sender.pending}
          onClick={() => answer(false)}
        >
          Refuse
        </Button>
      </Banner>
      <SendRefusal sender={sender} />
    </>
  );
}
