import type { SessionView } from '../../../shared/game/client.ts';
import { useLive, useTable } from '../../table/index.ts';
import { Button, IconButton } from '../../ui/index.ts';
import { useOpenForm } from '../common/controls/useOpenForm.tsx';
import { nextSession } from './nextSession.ts';

/** Renames a session, or with none starts the next. */
export function SessionTools({ session }: { session?: SessionView }) {
  const { state } = useTable();
  const live = useLive();
  const open = useOpenForm();
  if (session) {
    const { number, from, title, date } = session;
    return (
      <IconButton
        small
        icon="pencil"
        label={`Rename session ${number}`}
        onClick={() => open({ type: 'NameSession', session: number, start: from, title, date })}
      />
    );
  }
  return (
    <div className="row">
      <Button small icon="flag" onClick={() => open(nextSession(live.seq))}>
        Start session {state.session.number + 1}
      </Button>
    </div>
  );
}
