import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/index.ts';
import { ConfirmDialog } from '../../table/controls/ConfirmDialog.tsx';

interface ResetLinkProps {
  link: string;
  /** As in "the invite link". */
  name: string;
  /** What comes of it. */
  children: ReactNode;
}

export function ResetLink({ link, name, children }: ResetLinkProps) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button small icon="repeat" aria-label={`Reset ${name}`} onClick={() => setAsking(true)}>
        Reset
      </Button>
      {asking && (
        <ConfirmDialog
          title={`Reset ${name}?`}
          verb="Reset the link"
          command={{ type: 'ResetLink', link }}
          onClose={() => setAsking(false)}
        >
          The old link stops working at once. {children}
        </ConfirmDialog>
      )}
    </>
  );
}
