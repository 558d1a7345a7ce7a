import { useState } from 'react';
import { LIMITS } from '../../../shared/limits.ts';
import { makeLink, type Access } from '../../connection/index.ts';
import { needsLocalLink, Reach } from '../../features/invite/Reach.tsx';
import { useAddress } from '../../features/invite/useAddress.ts';
import { TableProvider, useConnection, useTable } from '../../table/index.ts';
import { CopyField } from '../../ui/fields/CopyField.tsx';
import { Checkbox, Stepper } from '../../ui/fields/index.ts';
import { Tabs } from '../../ui/fields/Tabs.tsx';
import { Progress } from '../../ui/index.ts';
import { ErrorPage, Reloading } from '../../ui/page/ErrorPages.tsx';
import { Wordmark } from '../../ui/page/Wordmark.tsx';
import { SOURCE_NAMES, SOURCES, tellsStory, withOptions, type SourceName } from '../overlay/sources.ts';
import { Preview } from './Preview.tsx';
import './StreamSetup.css';

const TABS = SOURCE_NAMES.map((value) => ({ value, label: SOURCES[value].label }));
const DELAYS = { min: 0, max: LIMITS.delaySeconds };

/** Makes the links for a stream. It opens with the spectators' token, so the GM can hand it to whoever streams. */
export function StreamSetup({ access }: { access: Access }) {
  const own = useConnection(access);
  const { ended, you } = own?.snapshot ?? {};
  if (ended?.why === 'protocolVersion') return <Reloading title="Retcon has been updated" />;
  if (ended ?? (you && you.role !== 'spectator')) {
    return (
      <ErrorPage title="This link cannot set up a stream">
        It takes the table’s current spectator link. The GM opens this page from Invite, then Spectators.
      </ErrorPage>
    );
  }
  if (!own || !you) return <Progress label="Connecting" />;
  return (
    <TableProvider own={own}>
      <Choices />
    </TableProvider>
  );
}

function Choices() {
  const { access } = useTable();
  const { address } = useAddress();
  const [source, setSource] = useState<SourceName>('party');
  const [talk, setTalk] = useState(false);
  const [delay, setDelay] = useState(0);
  const [viewersDelay, setViewersDelay] = useState(0);
  const { label, about, width, height } = SOURCES[source];
  const base = address?.status === 'open' ? address.url : access.base;
  const linkTo = (changes: Partial<Access>) =>
    withOptions(makeLink({ ...access, ...changes }, 'overlay'), { source, talk });

  return (
    <main className="stream-setup stack">
      <header className="line">
        <Wordmark />
        <h1>Set up a stream</h1>
      </header>
      <section className="panel stack" aria-label="Sources">
        <Tabs label="Source" tabs={TABS} value={source} onChange={setSource}>
          <div className="stream-source">
            <Preview label={`Preview: ${label}`} link={linkTo({})} width={width} height={height} />
            <div className="stack">
              <p className="story">{about}</p>
              <p>
                In OBS, add a <b>Browser</b> source with this link, a width of <b>{width}</b> and a height of{' '}
                <b>{height}</b>.
              </p>
              <CopyField label={`${label} link`} value={linkTo({ base, delay })} />
              {address && needsLocalLink(address) && (
                <CopyField
                  label={`${label} link, on this computer`}
                  hint="Use this one if OBS runs here. The tunnel’s address is new each time."
                  value={linkTo({ delay })}
                />
              )}
              {tellsStory(source) && (
                <Checkbox
                  label="Show table talk"
                  hint="What people say out of character."
                  checked={talk}
                  onChange={setTalk}
                />
              )}
              <Stepper
                label="Sources’ delay, in seconds"
                hint="Only if the players’ video reaches OBS late. The preview stays live."
                {...DELAYS}
                value={delay}
                onChange={setDelay}
              />
            </div>
          </div>
        </Tabs>
      </section>
      <section className="panel stack" aria-labelledby="stream-viewers">
        <h2 id="stream-viewers">For your viewers</h2>
        <div className="stream-source">
          <CopyField
            label="Spectator link"
            hint="The whole table, beside your video. Anyone can take the delay out of the link, so it keeps no secret."
            value={makeLink({ ...access, base, delay: viewersDelay })}
          />
          <Stepper
            label="Viewers’ delay, in seconds"
            hint="How far your video is behind the table."
            {...DELAYS}
            value={viewersDelay}
            onChange={setViewersDelay}
          />
        </div>
      </section>
      {address && <Reach address={address} />}
    </main>
  );
}
