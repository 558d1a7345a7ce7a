import { useState } from 'react';
import { makeLink } from '../connection/index.ts';
import { InviteDialog } from '../invite/InviteDialog.tsx';
import { ShareLink } from '../invite/ShareLink.tsx';
import { useTable } from '../table/context.ts';
import { downloadRecap } from '../table/download.ts';
import { TableSettings } from '../table/slots.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Menu } from '../ui/Menu.tsx';
import { Refusal } from '../ui/Notice.tsx';
import { Progress } from '../ui/Progress.tsx';
import { useTask } from '../ui/useTask.ts';
import './Masthead.css';
import { switchTheme } from './theme.ts';
import { Wordmark } from './Wordmark.tsx';

export function Masthead({ timelineOpen, onTimeline }: { timelineOpen: boolean; onTimeline: () => void }) {
  const { state, you, isGm, canAct, access, viewAsPlayer, setViewAsPlayer, live } = useTable();
  const [dialog, setDialog] = useState<'invite' | 'settings' | 'own-link'>();
  const close = () => setDialog(undefined);
  const task = useTask();
  const who = you.role === 'player' ? live.state?.seats[you.seatId]?.name : isGm ? 'GM' : 'Spectator';

  const saveRecap = () => downloadRecap(access, state.name);

  return (
    <header>
      <div className="masthead">
        <Wordmark />
        <div className="grow">
          <h1>{state.name}</h1>
          <p>
            Scene {state.scene} · {who}
          </p>
        </div>
        {isGm && (
          <Button variant="quiet" icon="link" aria-label="Invite" onClick={() => setDialog('invite')}>
            <span>Invite</span>
          </Button>
        )}
        <Button
          variant="quiet"
          icon="clock"
          aria-label="Timeline"
          aria-expanded={timelineOpen}
          onClick={onTimeline}
        >
          <span>Timeline</span>
        </Button>
        <Menu
          label="Table menu"
          items={[
            isGm &&
              canAct && { label: 'Table settings', icon: 'settings', onSelect: () => setDialog('settings') },
            isGm && {
              label: 'View as a player',
              icon: 'eye',
              onSelect: () => task.run(() => setViewAsPlayer(true)),
            },
            { label: 'Download the recap', icon: 'book', onSelect: () => task.run(saveRecap) },
            !viewAsPlayer && {
              label: 'Open on another device',
              icon: 'link',
              onSelect: () => setDialog('own-link'),
            },
            { label: 'Switch light and dark', icon: 'moon', onSelect: switchTheme },
          ]}
        />
      </div>
      {task.pending && <Progress label="Working" />}
      <Refusal message={task.refusal} />
      {dialog === 'invite' && <InviteDialog onClose={close} />}
      {dialog === 'settings' && (
        <Dialog wide title="Table settings" onClose={close}>
          <TableSettings />
        </Dialog>
      )}
      {dialog === 'own-link' && (
        <Dialog title="Open on another device" onClose={close}>
          <ShareLink
            label="Your own link"
            hint="Whoever has it sits here as you, so keep it to yourself."
            link={makeLink(access)}
          />
        </Dialog>
      )}
    </header>
  );
}
