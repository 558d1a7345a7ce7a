import { useState } from 'react';
import { useObserved } from '../../browser/observable.ts';
import { switchTheme } from '../../browser/theme.ts';
import { storySounds, switchSounds } from '../../features/effects/sounds.ts';
import { OwnLinkDialog } from '../../features/invite/OwnLinkDialog.tsx';
import { describeOrigin, downloadFullLog, Place, sceneTitle, useTable } from '../../table/index.ts';
import { Button, Dialog, lazyPart, Menu, Part, Progress, RefusalNotice, useTask } from '../../ui/index.ts';
import { Wordmark } from '../../ui/page/Wordmark.tsx';
import './Masthead.css';

const TableSettings = lazyPart(async () => (await import('../settings/TableSettings.tsx')).TableSettings);
const AlertsDialog = lazyPart(async () => (await import('../../game/turns/AlertsDialog.tsx')).AlertsDialog);

export function Masthead({ timelineOpen, onTimeline }: { timelineOpen: boolean; onTimeline: () => void }) {
  const table = useTable();
  const { state, you, isGm, canAct, viewAsPlayer, setViewAsPlayer } = table;
  const [dialog, setDialog] = useState<'invite' | 'settings' | 'own-link' | 'alerts'>();
  const close = () => setDialog(undefined);
  const hasSounds = useObserved(storySounds);
  const task = useTask();
  const who =
    you.role === 'player'
      ? table.connection.getSnapshot().state?.seats[you.seatId]?.name
      : isGm
        ? 'GM'
        : 'Spectator';

  return (
    <header>
      <div className="masthead line">
        <Wordmark />
        <div className="grow">
          <h1 className="cut-short">{state.name}</h1>
          <p className="cut-short">
            {[`Session ${state.session.number}`, sceneTitle(state), who, describeOrigin(state.origin)]
              .filter(Boolean)
              .join(' · ')}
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
            {
              label: 'Download the full log',
              icon: 'book',
              onSelect: () => task.run(() => downloadFullLog(table)),
            },
            !viewAsPlayer && {
              label: 'Your own link',
              icon: 'link',
              onSelect: () => setDialog('own-link'),
            },
            you.role === 'player' && {
              label: 'Turn alerts',
              icon: 'bell',
              onSelect: () => setDialog('alerts'),
            },
            { label: `Turn sounds ${hasSounds ? 'off' : 'on'}`, icon: 'die', onSelect: switchSounds },
            { label: 'Switch light and dark', icon: 'moon', onSelect: switchTheme },
          ]}
        />
      </div>
      {task.pending && <Progress label="Working" />}
      <RefusalNotice message={task.refusal} />

      {dialog === 'settings' && (
        <Dialog wide title="Table settings" onClose={close}>
          <TableSettings />
        </Dialog>
      )}
      {dialog === 'invite' && <Place name="invite" onClose={close} />}
      {dialog === 'own-link' && <OwnLinkDialog onClose={close} />}
      <Part loading={null}>{dialog === 'alerts' && <AlertsDialog onClose={close} />}</Part>
    </header>
  );
}
