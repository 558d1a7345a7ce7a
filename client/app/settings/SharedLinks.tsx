import { useState } from 'react';
import { LocalLink, Reach } from '../../features/invite/Reach.tsx';
import { StreamLinks } from '../../features/invite/StreamLinks.tsx';
import { useAddress } from '../../features/invite/useAddress.ts';
import { useLinks } from '../../features/invite/useLinks.ts';
import { useSeat } from '../../table/index.ts';
import { CopyField } from '../../ui/fields/CopyField.tsx';
import { Button, Progress, RefusalNotice } from '../../ui/index.ts';
import { ResetLink } from './ResetLink.tsx';

export function SharedLinks() {
  const { access } = useSeat();
  const { value: links, error } = useLinks();
  const { address, linkOf } = useAddress();
  // A GM often shares their screen.
  const [showingOwn, setShowingOwn] = useState(false);
  if (!links || !address)
    return error ? <RefusalNotice message={error} /> : <Progress label="Fetching the links" />;

  return (
    <>
      <RefusalNotice message={error} />
      <Reach address={address} />
      <ul className="settings-list" aria-label="Links">
        <li>
          <CopyField
            label="Invite link"
            hint="Whoever opens it can take a seat."
            value={linkOf(links.invite)}
          />
          <ResetLink link="invite" name="the invite link">
            Players who have a seat keep it.
          </ResetLink>
        </li>
        <li>
          <CopyField label="Spectator link" value={linkOf(links.spectator)} />
          <StreamLinks
            address={address}
            token={links.spectator}
            overlayLink={linkOf(links.spectator, 'overlay')}
          />
          <ResetLink link="spectator" name="the spectator and overlay links">
            Everyone watching is disconnected, the stream overlay too.
          </ResetLink>
        </li>
        <li>
          <p className="hint">Keep a copy of your own link, and keep it to yourself.</p>
          {showingOwn && (
            <>
              <CopyField label="GM link" value={linkOf(access.token)} />
              <LocalLink address={address} label="GM link" token={access.token} />
            </>
          )}
          <div className="row">
            <Button small icon="link" aria-pressed={showingOwn} onClick={() => setShowingOwn(!showingOwn)}>
              Show the GM link
            </Button>
            <ResetLink link="gm" name="the GM link">
              This page carries on with the new one. Your other tabs and bookmarks will need it.
            </ResetLink>
          </div>
        </li>
      </ul>
    </>
  );
}
