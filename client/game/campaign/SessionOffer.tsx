import { sessionDay } from '../../../shared/game/client.ts';
import { useLastBreak } from '../../features/sessions/useLastBreak.ts';
import { useLive, useTable, useTableMemory } from '../../table/index.ts';
import { Button, Notice } from '../../ui/index.ts';
import { useOpenForm } from '../common/controls/useOpenForm.tsx';
import { nextSession } from './nextSession.ts';

/** For a GM who comes back after a long gap. */
export function SessionOffer() {
  const { state } = useTable();
  const live = useLive();
  const open = useOpenForm();
  const lastBreak = useLastBreak();
  const [declined, decline] = useTableMemory('session-declined', 0);
  // With no players yet, the GM is still preparing the first.
  if (!lastBreak || lastBreak.seq <= declined || Object.keys(state.seats).length === 0) return null;
  return (
    <Notice icon="flag" role="status">
      <div className="row">
        <span className="session-offer">
          Session {state.session.number} was last played on {sessionDay({ at: lastBreak.at })}. Is this a new
          one?
        </span>
        <Button small variant="primary" onClick={() => open(nextSession(live.seq))}>
          Start session {state.session.number + 1}
        </Button>
        <Button small onClick={() => decline(lastBreak.seq)}>
          Not now
        </Button>
      </div>
    </Notice>
  );
}
