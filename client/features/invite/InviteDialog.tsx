import { useState } from 'react';
import { wordOptions } from '../../ui/fields/index.ts';
import { Tabs } from '../../ui/fields/Tabs.tsx';
import { Dialog, Progress, RefusalNotice } from '../../ui/index.ts';
import { Reach } from './Reach.tsx';
import { ShareLink } from './ShareLink.tsx';
import { StreamLinks } from './StreamLinks.tsx';
import { useAddress } from './useAddress.ts';
import { useLinks } from './useLinks.ts';

const TABS = wordOptions(['players', 'spectators'] as const);

export function InviteDialog({ onClose }: { onClose: () => void }) {
  const [tab, setTab] = useState<'players' | 'spectators'>('players');
  const { value: links, error: refusal } = useLinks();
  const { address, linkOf } = useAddress();

  return (
    <Dialog title="Invite to the table" onClose={onClose}>
      <RefusalNotice message={refusal} />
      {!(links && address) && !refusal && <Progress label="Fetching the links" />}
      {links && address && (
        <Tabs label="Whom to invite" tabs={TABS} value={tab} onChange={setTab}>
          <Reach address={address} />
          {tab === 'players' ? (
            <ShareLink
              label="Invite link"
              hint="One link for everyone. Each types a name and gets a seat."
              link={linkOf(links.invite)}
            />
          ) : (
            <>
              <ShareLink
                label="Spectator link"
                hint="They see what the players see, and can do nothing."
                link={linkOf(links.spectator)}
              />
              <StreamLinks
                address={address}
                token={links.spectator}
                overlayLink={linkOf(links.spectator, 'overlay')}
              />
            </>
          )}
        </Tabs>
      )}
    </Dialog>
  );
}
