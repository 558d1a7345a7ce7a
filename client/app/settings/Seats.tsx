import { useState } from 'react';
import { listed } from '../../../shared/english.ts';
import type { TableView } from '../../connection/index.ts';
import { EveryonesLinks } from '../../features/invite/EveryonesLinks.tsx';
import { Reach } from '../../features/invite/Reach.tsx';
import { ShareLink } from '../../features/invite/ShareLink.tsx';
import { useAddress } from '../../features/invite/useAddress.ts';
import { useLinks } from '../../features/invite/useLinks.ts';
import { nameOf, seatOf, useCommand, useLive, useTable } from '../../table/index.ts';
import { Badge, Button, Empty, Menu, Progress, RefusalNotice, useOpenDialog } from '../../ui/index.ts';
import { isHero } from '../../game/common/grouping.ts';
import { ConfirmDialog } from '../../table/controls/ConfirmDialog.tsx';
import { ResetLink } from './ResetLink.tsx';

export function Seats() {
  const seats = Object.values(useTable().state.seats);
  const { value: links, error } = useLinks();
  const openDialog = useOpenDialog();
  if (!seats.length)
    return <Empty title="No one has sat down yet">Send your players the invite, from Links.</Empty>;
  return (
    <>
      <RefusalNotice message={error} />
      <ul className="settings-list" aria-label="Seats">
        {seats.map((seat) => (
          <Seat key={seat.id} seat={seat} token={links?.seats[seat.id]} />
        ))}
      </ul>
      <div className="row">
        <Button small icon="copy" onClick={() => openDialog((close) => <EveryonesLinks onClose={close} />)}>
          Everyone’s links
        </Button>
      </div>
    </>
  );
}

function Seat({ seat, token }: { seat: TableView['seats'][string]; token?: string }) {
  const { state } = useTable();
  const live = useLive();
  const { send, refusal } = useCommand();
  const [showing, setShowing] = useState(false);
  const [removing, setRemoving] = useState(false);
  const { id: seatId, name, characterIds } = seat;
  const online = live.presence.seats.includes(seatId);
  const heroes = Object.values(state.characters).filter(isHero);
  const assignments = heroes.map(({ id: characterId, name: hero }) => {
    const owner = seatOf(state, characterId);
    const held = owner?.id === seatId;
    return {
      label: held ? `Take back ${hero}` : `Give ${hero}${owner ? `, now ${owner.name}’s` : ''}`,
      onSelect: () => send({ type: 'AssignCharacter', characterId, seatId: held ? null : seatId }),
    };
  });

  return (
    <li aria-label={name}>
      <div>
        <b className="story">{name}</b>{' '}
        <Badge tone={online ? 'green' : 'plain'} icon={online ? 'check' : 'moon'}>
          {online ? 'online' : 'away'}
        </Badge>
        <p className="hint">
          {characterIds.length
            ? `Plays ${listed(characterIds.map((id) => nameOf(state, id)))}`
            : 'Has no hero'}
        </p>
      </div>
      <div className="row">
        <Button
          small
          icon="link"
          aria-label={`Show link for ${name}`}
          aria-pressed={showing}
          onClick={() => setShowing(!showing)}
        >
          Show link
        </Button>
        <ResetLink link={seatId} name={`${name}’s link`}>
          {name} keeps their seat and heroes, and needs the new link from you.
        </ResetLink>
        {heroes.length > 0 && (
          <Menu small icon="people" label={`Assign heroes to ${name}`} items={assignments}>
            Assign
          </Menu>
        )}
        <Button
          small
          variant="danger"
          icon="trash"
          aria-label={`Remove ${name}`}
          onClick={() => setRemoving(true)}
        >
          Remove
        </Button>
      </div>
      <RefusalNotice message={refusal} />
      {showing && <SeatLink name={name} token={token} />}
      {removing && (
        <ConfirmDialog
          title={`Remove ${name}?`}
          verb="Remove the seat"
          command={{ type: 'RemoveSeat', seatId }}
          onClose={() => setRemoving(false)}
        >
          Their link stops working, and their heroes are free to claim. To keep them from sitting down again,
          reset the invite too.
        </ConfirmDialog>
      )}
    </li>
  );
}

function SeatLink({ name, token }: { name: string; token?: string }) {
  const { address, linkOf } = useAddress();
  if (!token || !address) return <Progress label="Fetching the link" />;
  return (
    <div className="stack">
      <Reach address={address} />
      <ShareLink label={`${name}’s link`} hint={`Whoever opens it plays as ${name}.`} link={linkOf(token)} />
    </div>
  );
}
