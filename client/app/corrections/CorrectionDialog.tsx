import type { FeedEntry } from '../../connection/index.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Amendment } from './Amendment.tsx';
import { Consequences } from './Consequences.tsx';

const WIDE_FORMS: FeedEntry['type'][] = [
  'CreateCharacter',
  'UpdateCharacter',
  'AttemptKiInvention',
  'LearnFromTeacher',
];

export interface CorrectionDialogProps {
  type: 'Undo' | 'Redo' | 'Amend';
  entry: FeedEntry;
  onClose: () => void;
}

export function CorrectionDialog({ type, entry, onClose }: CorrectionDialogProps) {
  const { seq } = entry;
  return (
    <Dialog
      title={`${type} #${seq}`}
      wide={type === 'Amend' && WIDE_FORMS.includes(entry.type)}
      onClose={onClose}
    >
      {type === 'Amend' ? (
        <Amendment entry={entry} onDone={onClose} />
      ) : (
        <Consequences request={{ command: { type, seq } }} onBack={onClose} onDone={onClose} />
      )}
    </Dialog>
  );
}
