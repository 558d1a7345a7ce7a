import { toEntry } from '../../browser/address.ts';
import { CopyField } from '../../ui/fields/CopyField.tsx';
import { Dialog, Progress } from '../../ui/index.ts';
import { useAddress } from '../invite/useAddress.ts';

export function EntryLinkDialog({ seq, onClose }: { seq: number; onClose: () => void }) {
  const { address, linkOf } = useAddress();
  return (
    <Dialog title={`A link to #${seq}`} onClose={onClose}>
      {address ? (
        <CopyField
          label="Link"
          hint="It lets no one in. Whoever has been at this table opens it as themselves, and sees only what they may."
          value={toEntry(linkOf(''), seq)}
        />
      ) : (
        <Progress label="Fetching the link" />
      )}
    </Dialog>
  );
}
