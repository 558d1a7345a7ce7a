import { useState } from 'react';
import { makeLink } from '../connection/index.ts';
import { useSeat } from '../table/context.ts';
import { CopyField } from '../ui/CopyField.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { RefusalNotice } from '../ui/Notice.tsx';
import { Progress } from '../ui/Progress.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { ShareLink } from './ShareLink.tsx';
import { useLinks } from './useLinks.ts';

const TABS = [
  { value: 'players', label: 'Players' },
  { value: 'spectators', label: 'Spectators' },
] as const;

export function InviteDialog({ onClose }: { onClose: () => void }) {
  const { access } = useSeat();
  const [tab, setTab] = useState<'players' | 'spectators'>('players');
  const { value: links, error: refusal } = useLinks();
  const linkOf = (token: string, page?: 'overlay') => makeLink({ ...access, token }, page);

  return (
    <Dialog title="Invite to the table" onClose={onClose}>
      <RefusalNotice message={refusal} />
      {!links && !refusal && <Progress label="Fetching the links" />}
      {links && (
        <Tabs label="Whom to invite" tabs={TABS} value={tab} onChange={setTab}>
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
              <CopyField
                label="Overlay link"
                hint="A transparent page, for a browser source in OBS."
                value={linkOf(links.spectator, 'overlay')}
              />
            </>
          )}
        </Tabs>
      )}
    </Dialog>
  );
}
