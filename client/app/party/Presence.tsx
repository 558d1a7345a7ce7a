import { counted } from '../../../shared/english.ts';
import { useLive, useTable } from '../../table/index.ts';
import { classes } from '../../ui/index.ts';
import './Presence.css';

export function Presence() {
  const { state, replay, isGm } = useTable();
  const live = useLive();
  const { seats: online, spectators } = live.presence;
  // Who is online is not in the log, so a replay cannot know it.
  if (replay) return null;
  return (
    <ul className="presence" aria-label="At the table">
      {[{ id: 'gm', name: 'The GM' }, ...Object.values(state.seats)].map(({ id, name }) => (
        <li key={id} className={classes(online.includes(id) && 'online')}>
          {name} {online.includes(id) ? <span className="visually-hidden">online</span> : '(away)'}
        </li>
      ))}
      {spectators > 0 && <li className="online">{counted(spectators, 'spectator')}</li>}
      {isGm && !Object.keys(state.seats).length && (
        <li className="vacant">No players yet. Invite has the link to send them.</li>
      )}
    </ul>
  );
}
