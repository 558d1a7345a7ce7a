import type { FeedEntry } from '../../connection/index.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Amendment } from './Amendment.tsx';
import type { Asking } from './asking.ts';
import { Consequences } from './Consequences.tsx';

const WIDE_FORMS: FeedEntry['type'][] = [
  'CreateCharacter',
  'UpdateCharacter',
  'AttemptKiInvention',
  'LearnFromTeacher',
];

export function CorrectionDialog({ type, entry, onClose }: Asking & { onClose: () => void }) {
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
        <Consequences order={{ command: { type, seq } }} onBack={onClose} onDone={onClose} />
      )}
    </Dialog>
  );
}
