import { lazy } from 'react';
import type { OfType } from '../../shared/unions.ts';
import type { Command, WholeView } from '../connection/index.ts';
import { useCommand } from '../table/useCommand.ts';
import { Dialog } from '../ui/Dialog.tsx';

// It reads sheet files with the schemas, which the first load does without.
const SheetForm = lazy(async () => ({ default: (await import('./SheetForm.tsx')).SheetForm }));

interface SheetDialogProps {
  title: string;
  command: OfType<Command, 'CreateCharacter' | 'UpdateCharacter'>;
  /** The one being updated. */
  character?: WholeView;
  onClose: () => void;
}

export function SheetDialog({ title, command, character, onClose }: SheetDialogProps) {
  const { send, pending, refusal } = useCommand();
  return (
    <Dialog wide title={title} onClose={onClose}>
      <SheetForm
        character={character}
        initial={{ command }}
        pending={pending}
        refusal={refusal}
        onSubmit={async (order) => {
          const unchanged = Object.keys(order.command.sheet).length === 0;
          if (unchanged || (await send(order.command))) onClose();
        }}
      />
    </Dialog>
  );
}
