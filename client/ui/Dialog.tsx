import { Suspense, useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { IconButton } from './Button.tsx';
import { classes } from './classes.ts';
import './Dialog.css';
import { Progress } from './Progress.tsx';

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ReactNode;
}

/** Open for as long as it is mounted: a modal on a wide screen, a bottom sheet on a narrow one. */
export function Dialog({ title, onClose, wide, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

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
      className={classes('dialog', wide && 'wide')}
      aria-labelledby={titleId}
      onClose={(event) => {
        if (event.target === event.currentTarget && !event.currentTarget.open) onClose();
      }}
    >
      <div className="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
      <div className="dialog-body stack">
        <Suspense fallback={<Progress label="Loading" />}>{children}</Suspense>
      </div>
    </dialog>,
    document.body,
  );
}
