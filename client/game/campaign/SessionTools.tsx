import type { SessionView } from '../../../shared/game/client.ts';
import { useTable } from '../../table/context.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { blankSession } from '../../app/desk/blanks.ts';
import { useOpenGmForm } from '../../app/desk/useOpenGmForm.tsx';

/** Renames a session, or with none starts the next. */
export function SessionTools({ session }: { session?: SessionView }) {
  const { state, live } = useTable();
  const open = useOpenGmForm();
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
      <Button small icon="flag" onClick={() => open(blankSession(live.seq))}>
        Start session {state.session.number + 1}
      </Button>
    </div>
  );
}
