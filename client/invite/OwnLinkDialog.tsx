import { makeLink } from '../connection/index.ts';
import { useSeat } from '../table/context.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { ShareLink } from './ShareLink.tsx';

export function OwnLinkDialog({ onClose }: { onClose: () => void }) {
  const { access, isGm } = useSeat();
  return (
    <Dialog title="Your own link" onClose={onClose}>
      <p className="story">
        {isGm
          ? 'This browser remembers that you are the GM, but browsers forget. Save this link with your notes or passwords: it is your way back in, from any device.'
          : 'Open it on another device to carry on there, or save it as your way back in.'}
      </p>
      <ShareLink
        label="Your link"
        hint={`Whoever has it sits here as ${isGm ? 'the GM' : 'you'}, so keep it to yourself.`}
        link={makeLink(access)}
      />
    </Dialog>
  );
}
