import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useBack } from '../../browser/back.ts';
import { ownShow, type OwnShow } from '../../features/show/own-show.ts';
import { useDirecting } from '../../features/show/useDirecting.ts';
import { useMoment } from '../../features/show/useMoment.ts';
import { useTable } from '../../table/index.ts';
import { Button, Progress, RefusalNotice } from '../../ui/index.ts';
import { Banner } from '../../ui/page/Banner.tsx';
import { PastTable } from './PastTable.tsx';

interface ShowScreenProps {
  reading: ReturnType<typeof useMoment>;
  onLeave: () => void;
  /** The banner's buttons. */
  children: ReactNode;
}

/** It lies over the live page, which stays as it was beneath, half-filled forms and all. */
function ShowScreen({ reading: { value: moment, error }, onLeave, children }: ShowScreenProps) {
  const { access, state } = useTable();
  const ref = useRef<HTMLDialogElement>(null);
  useBack(1, onLeave);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Not a button, which someone who was typing would press with their next space.
    dialog?.focus();
    return () => dialog?.close();
  }, []);

  return createPortal(
    <dialog
      ref={ref}
      className="show"
      aria-label="Previously on"
      tabIndex={-1}
      onClose={({ target, currentTarget }) => target === currentTarget && !currentTarget.open && onLeave()}
    >
      <Banner tone="blue" icon="play">
        <p className="cut-short">
          <b>Previously on {state.name}</b>
        </p>
        {children}
      </Banner>
      <RefusalNotice message={error} />
      {moment ? <PastTable access={access} moment={moment} /> : <Progress label="Finding the place" />}
    </dialog>,
    document.body,
  );
}

export function Watched({ at, onLeave }: { at: number; onLeave: () => void }) {
  return (
    <ShowScreen reading={useMoment(at)} onLeave={onLeave}>
      <Button small onClick={onLeave}>
        Return to live
      </Button>
    </ShowScreen>
  );
}

export function Directed({ show }: { show: OwnShow }) {
  const { reading, index, isPaused, setPaused, back, forward } = useDirecting(show);
  const end = () => ownShow.set(undefined);
  return (
    <ShowScreen reading={reading} onLeave={end}>
      <div className="row">
        <span>
          {index + 1} of {show.stops.length}
        </span>
        <Button small icon="back" aria-label="Step back" onClickCapture={back} />
        <Button
          small
          icon={isPaused ? 'play' : 'pause'}
          aria-label={isPaused ? 'Play on' : 'Pause'}
          onClick={() => setPaused(!isPaused)}
        />
        <Button small icon="next" aria-label="Step forward" onClickCapture={forward} />
        <Button small onClick={end}>
          End it for everyone
        </Button>
      </div>
    </ShowScreen>
  );
}
