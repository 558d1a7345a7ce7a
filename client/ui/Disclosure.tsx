import { useState, type ReactNode } from 'react';
import { Icon } from './Icon.tsx';
import { reportProblemIn } from './validity.ts';
import './Disclosure.css';

interface DisclosureProps {
  summary: ReactNode;
  startOpen?: boolean;
  onOpen?: () => void;
  children: ReactNode;
}

export function Disclosure({ summary, startOpen = false, onOpen, children }: DisclosureProps) {
  const [open, setOpen] = useState(startOpen);
  return (
    <details className="disclosure" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary
        className="line"
        onClick={(event) => {
          if (reportProblemIn(event.currentTarget.parentElement)) event.preventDefault();
          else if (!open) onOpen?.();
        }}
      >
        <Icon name="next" />
        {summary}
      </summary>
      {open && <div className="stack">{children}</div>}
    </details>
  );
}
