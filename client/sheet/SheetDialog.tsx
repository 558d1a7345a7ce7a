import type { OfType } from '../../shared/unions.ts';
import type { Ack, Command, WholeView } from '../connection/index.ts';
import { useCommand } from '../table/useCommand.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { lazyPart } from '../ui/Part.tsx';

// It reads sheet files with the schemas, which the first load does without.
export const SheetForm = lazyPart(async () => (await import('./SheetForm.tsx')).SheetForm);

interface SheetDialogProps {
  title: string;
  command: OfType<Command, 'CreateCharacter' | 'UpdateCharacter'>;
  /** The one being updated. */
  character?: WholeView;
  isHandedOn?: boolean;
  onSent?: (ack: Ack) => void;
  onClose: () => void;
}

export function SheetDialog({ title, command, character, isHandedOn, onSent, onClose }: SheetDialogProps) {
  const { send, pending, refusal } = useCommand();
  return (
    <Dialog wide title={title} onClose={onClose}>
      <SheetForm
        character={character}
        initial={{ command }}
        isHandedOn={isHandedOn}
        pending={pending}
        refusal={refusal}
        onSubmit={async ({ command: made }) => {
          if (Object.keys(made.sheet).length > 0 || made.progress) {
            const ack = await send(made);
            if (!ack) return;
            onSent?.(ack);
          }
          onClose();
        }}
        onRemoved={onClose}
      />
    </Dialog>
  );
}
