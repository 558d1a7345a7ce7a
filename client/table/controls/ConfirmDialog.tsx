import type { ReactNode } from 'react';
import type { Command } from '../../connection/index.ts';
import { Button, Dialog, FormActions } from '../../ui/index.ts';
import { useCommand } from '../useCommand.tsx';

interface ConfirmDialogProps {
  title: string;
  verb: string;
  command: Command;
  onClose: () => void;
  /** What will come of it. */
  children: ReactNode;
}

/** For a command that belongs to the table and not the game, and so cannot be undone. */
export function ConfirmDialog({ title, verb, command, onClose, children }: ConfirmDialogProps) {
  const { send, pending, refusal } = useCommand();
  return (
    <Dialog title={title} onClose={onClose}>
      <p className="story">{children}</p>
      <FormActions refusal={refusal}>
        <Button data-autofocus onClick={onClose}>
          Cancel
        </Button>
        <Button
          variant="danger"
          pending={pending}
          onClick={() => void send(command).then((ack) => ack && onClose())}
        >
          {verb}
        </Button>
      </FormActions>
    </Dialog>
  );
}
