import type { PublicAddress } from '../../../shared/engine/client.ts';
import { makeLink } from '../../connection/index.ts';
import { useSeat } from '../../table/index.ts';
import { CopyField } from '../../ui/fields/CopyField.tsx';
import { LocalLink } from './Reach.tsx';

interface StreamLinksProps {
  address: PublicAddress;
  /** The spectators'. */
  token: string;
  overlayLink: string;
}

export function StreamLinks({ address, token, overlayLink }: StreamLinksProps) {
  const { access } = useSeat();
  return (
    <>
      <CopyField
        label="Overlay link"
        hint={
          <>
            A transparent page, for a browser source in OBS. For separate sources or a delay,{' '}
            <a href={makeLink({ ...access, token }, 'stream')} target="_blank" rel="noreferrer">
              set up a stream
            </a>
            .
          </>
        }
        value={overlayLink}
      />
      <LocalLink address={address} label="Overlay link" token={token} page="overlay" />
    </>
  );
}
