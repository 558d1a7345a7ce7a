import type { FeedEntry } from '../../connection/index.ts';
import { useDescriptors } from '../../table/index.ts';
import { Dialog } from '../../ui/index.ts';
import { Amendment } from './Amendment.tsx';
import { Consequences } from './Consequences.tsx';

export interface CorrectionDialogProps {
  type: 'Undo' | 'Redo' | 'Amend';
  entry: FeedEntry;
  onClose: () => void;
}

export function CorrectionDialog({ type, entry, onClose }: CorrectionDialogProps) {
  const { seq } = entry;
  const descriptor = useDescriptors().get(entry.type);
  return (
    <Dialog title={`${type} #${seq}`} wide={type === 'Amend' && descriptor?.isWideToAmend} onClose={onClose}>
      {type === 'Amend' ? (
        <Amendment entry={entry} onDone={onClose} />
      ) : (
        <Consequences request={{ command: { type, seq } }} onBack={onClose} onDone={onClose} />
      )}
    </Dialog>
  );
}
