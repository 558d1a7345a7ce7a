import type { Copies } from '../../../shared/game/client.ts';
import type { Ack } from '../../connection/outbox.ts';
import { useCommand } from '../../table/index.ts';
import { Dialog } from '../../ui/index.ts';
import { ShelfForm } from '../common/shelf/ShelfForm.tsx';

interface ShelfDialogProps {
  /** The type of a topic's own shelf, to open on. */
  type?: string;
  onSent: (ack: Ack) => void;
  onClose: () => void;
}

export function ShelfDialog({ type, onSent, onClose }: ShelfDialogProps) {
  const { send, pending, refusal } = useCommand();

  async function add({ sheet, count }: Copies) {
    const ack = await send({ type: 'CreateCharacter', sheet, count: count > 1 ? count : undefined });
    if (!ack) return;
    onSent(ack);
    onClose();
  }

  return (
    <Dialog wide tall title={type ? `A ${type} from the shelf` : 'NPCs from the shelf'} onClose={onClose}>
      <ShelfForm
        type={type}
        hint="NPCs stay hidden until you reveal them."
        pending={pending}
        refusal={refusal}
        onSubmit={add}
      />
    </Dialog>
  );
}
