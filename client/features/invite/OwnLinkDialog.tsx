import { useSeat } from '../../table/index.ts';
import { Dialog, Progress } from '../../ui/index.ts';
import { LocalLink, Reach } from './Reach.tsx';
import { ShareLink } from './ShareLink.tsx';
import { useAddress } from './useAddress.ts';

export function OwnLinkDialog({ onClose }: { onClose: () => void }) {
  const { access, isGm } = useSeat();
  const { address, linkOf } = useAddress();
  return (
    <Dialog title="Your own link" onClose={onClose}>
      <p className="story">
        {isGm
          ? 'This browser remembers that you are the GM, but browsers forget. Save this link with your notes or passwords: it is your way back in, from any device.'
          : 'Open it on another device to carry on there, or save it as your way back in.'}
      </p>
      {address ? (
        <>
          <Reach address={address} />
          <LocalLink address={address} label="Your link" token={access.token} />
          <ShareLink
            label="Your link"
            hint={`Whoever has it sits here as ${isGm ? 'the GM' : 'you'}, so keep it to yourself.`}
            link={linkOf(access.token)}
          />
        </>
      ) : (
        <Progress label="Fetching the link" />
      )}
    </Dialog>
  );
}
