import type { FeedEntry } from '../../../shared/game/client.ts';
import { StarButton } from '../../features/story/StarButton.tsx';
import { useDescriptors } from '../../table/index.ts';
import { IconButton, useOpenDialog } from '../../ui/index.ts';
import { CorrectionDialog, type CorrectionDialogProps } from './CorrectionDialog.tsx';

const ICONS = { Undo: 'undo', Redo: 'redo', Amend: 'pencil' } as const;

export function EntryTools({ entry }: { entry: FeedEntry }) {
  const openDialog = useOpenDialog();
  const descriptor = useDescriptors().get(entry.type);
  const { seq, kind, undone, dropped } = entry;
  const isClaim = entry.type === 'Reroll' || entry.type === 'Stunt';
  if (kind !== 'game' && kind !== 'talk' && !isClaim) return null;
  // A dropped entry was not the GM's choice: it can be amended to fit, or struck out for good.
  const stands = !undone || dropped;

  const tool = (type: CorrectionDialogProps['type']) => (
    <IconButton
      small
      icon={ICONS[type]}
      label={`${type === 'Undo' && entry.type === 'Stunt' ? 'Disallow' : type} #${seq}`}
      onClick={() => openDialog((close) => <CorrectionDialog type={type} entry={entry} onClose={close} />)}
    />
  );

  return (
    <>
      {!undone && !entry.routine && <StarButton seq={seq} />}
      {stands && kind === 'game' && descriptor?.amend !== false && tool('Amend')}
      {tool(stands ? 'Undo' : 'Redo')}
    </>
  );
}
