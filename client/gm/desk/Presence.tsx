import { counted } from '../../../shared/english.ts';
import { useTable } from '../../table/context.ts';
import { Badge } from '../../ui/Notice.tsx';

export function SeatBadge({ seatId, name }: { seatId: string; name?: string }) {
  const online = useTable().live.presence.seats.includes(seatId);
  return (
    <Badge tone={online ? 'green' : 'plain'} icon={online ? 'check' : 'moon'}>
      {name} {online ? 'online' : 'away'}
    </Badge>
  );
}

export function Presence() {
  const { live, replay } = useTable();
  const seats = Object.values(live.state?.seats ?? {});
  const { spectators } = live.presence;
  if (replay) return null;
  return (
    <ul className="row desk-presence" aria-label="Who is here">
      {seats.map(({ id, name }) => (
        <li key={id}>
          <SeatBadge seatId={id} name={name} />
        </li>
      ))}
      {!seats.length && <li className="hint">No players yet. Invite has the link to send them.</li>}
      {spectators > 0 && (
        <li>
          <Badge icon="eye">{counted(spectators, 'spectator')}</Badge>
        </li>
      )}
    </ul>
  );
}
