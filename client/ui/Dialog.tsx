import { createContext, use, useId, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useBack } from '../browser/back.ts';
import { useUnsavedWork } from '../browser/unsaved.ts';
import { Button, IconButton } from './Button.tsx';
import { classes } from './classes.ts';
import { useFresh } from './fresh.ts';
import { Part } from './Part.tsx';
import './Dialog.css';

export interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  /** It fills the screen, and what it holds is placed against its edges. */
  full?: boolean;
  /** On a phone it fills the screen from the start. */
  tall?: boolean;
  /** Its form takes a few presses to fill in again, so Close, which no one presses by accident, does not ask. */
  brief?: boolean;
  children: ReactNode;
}

const EditedContext = createContext<((edited: boolean) => void) | null>(null);

/** Tells the dialog around a form that closing it would lose something. */
export function useEdited(edited: boolean) {
  const setEdited = use(EditedContext);
  // Before the next key can arrive, which may be Escape.
  useLayoutEffect(() => {
    if (!edited) return;
    setEdited?.(true);
    return () => setEdited?.(false);
  }, [edited, setEdited]);
}

/** Open for as long as it is mounted: a modal on a wide screen, a bottom sheet on a narrow one. */
export function Dialog({ title, onClose, wide, full, tall, brief, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [edited, setEdited] = useState(false);
  // Each question is a new dialog, so that it opens above this one however often this one is opened again.
  const [question, setQuestion] = useState(0);
  const keepEditing = () => setQuestion(0);
  const leave = () => (edited ? setQuestion(question + 1) : onClose());
  useUnsavedWork(edited);
  useFresh();
  useBack(1, leave);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    // Closing it before it leaves the page is what hands the focus back.
    return () => dialog?.close();
  }, []);

  // Outside its pane: a narrower window may hide that, and a hidden modal would lock the page.
  return createPortal(
    <dialog
      ref={ref}
      className={classes('dialog', wide && 'wide', full && 'full', tall && 'tall')}
      aria-labelledby={titleId}
      onCancel={(event) => {
        if (event.target !== event.currentTarget || !event.cancelable) return;
        event.preventDefault();
        leave();
      }}
      onClose={({ target, currentTarget }) => {
        if (target !== currentTarget || currentTarget.open || !currentTarget.isConnected) return;
        // A browser lets a page refuse only one Escape in a row, and closes the dialog at the next.
        if (edited) currentTarget.showModal();
        leave();
      }}
    >
      <div className="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label="Close" onClick={brief ? onClose : leave} />
      </div>
      <div className="dialog-body scrolls stack">
        <EditedContext value={setEdited}>
          <Part>{children}</Part>
        </EditedContext>
      </div>
      {question > 0 && <DiscardQuestion key={question} onKeep={keepEditing} onDiscard={onClose} />}
    </dialog>,
    document.body,
  );
}

interface DiscardQuestionProps {
  verb?: string;
  onKeep: () => void;
  onDiscard: () => void;
}

export function DiscardQuestion({ verb = 'Discard', onKeep, onDiscard }: DiscardQuestionProps) {
  return (
    <Dialog title="Discard your changes?" onClose={onKeep}>
      <p className="story">What you have changed here has not been saved.</p>
      <div className="form-actions">
        <div className="row">
          <Button data-autofocus onClick={onKeep}>
            Keep editing
          </Button>
          <Button variant="danger" onClick={onDiscard}>
            {verb}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
