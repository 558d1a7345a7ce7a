import type { ComponentType } from 'react';
import { DELETED_REASON } from '../../../shared/engine/client.ts';
import type { Access, Snapshot } from '../../connection/index.ts';
import {
  sceneTitle,
  ScreensContext,
  TableProvider,
  useConnection,
  usePicture,
  useTable,
} from '../../table/index.ts';
import { Badge, lazyPart, Notice, useHasLasted } from '../../ui/index.ts';
import { Reloading } from '../../ui/page/ErrorPages.tsx';
import { PLAYER_SCREENS } from '../shell/playerScreens.ts';
import { PartySource } from './PartySource.tsx';
import { RollSource } from './RollSource.tsx';
import { readOptions, SOURCE_NAMES, type SourceName } from './sources.ts';
import { TurnsSource } from './TurnsSource.tsx';
import './Overlay.css';

const MapSource = lazyPart(async () => (await import('./MapSource.tsx')).MapSource);

const PARTS: Record<SourceName, ComponentType<{ talk: boolean }>> = {
  party: PartySource,
  turns: TurnsSource,
  roll: RollSource,
  map: MapSource,
  all: AllInOne,
};

/** Long enough for whoever sets it up to read. The audience has no use for it. */
const DELAY_SHOWN_MS = 10_000;

const WHERE = 'The GM has the overlay link in Table settings.';

function whyBlank({ ended, you }: Snapshot): string | undefined {
  if (ended?.reason === DELETED_REASON) return DELETED_REASON;
  if (ended) return `This link no longer works. ${WHERE}`;
  return you && you.role !== 'spectator' ? `This link would put secrets on the stream. ${WHERE}` : undefined;
}

/** A clear page to lay over a stream, with the source that its link names. It never needs a click. */
export function Overlay({ access }: { access: Access }) {
  const own = useConnection(access);
  const options = readOptions(location.search);
  if (!own) return null;
  if (own.snapshot.ended?.why === 'protocolVersion') return <Reloading title="Retcon has been updated" />;
  const problem = whyBlank(own.snapshot);
  const Source = PARTS[options?.source ?? 'all'];

  return (
    <main className="overlay" data-source={options?.source}>
      <h1 className="visually-hidden">Stream overlay</h1>
      {problem || !options ? (
        <Notice role="alert">{problem ?? `A link’s source is one of: ${SOURCE_NAMES.join(', ')}.`}</Notice>
      ) : (
        <>
          <TableProvider own={own}>
            <ScreensContext value={PLAYER_SCREENS}>
              <Source talk={options.talk} />
            </ScreensContext>
          </TableProvider>
          <Status {...own.snapshot} />
        </>
      )}
    </main>
  );
}

function Status({ status, access, state }: Snapshot) {
  const isSettled = useHasLasted(state !== null, DELAY_SHOWN_MS);
  return (
    <div className="overlay-status row" role="status">
      {access.shown && !isSettled && (
        <Badge tone="blue" icon="clock">
          Delayed by {access.delay} s
        </Badge>
      )}
      {status === 'behind' && (
        <Badge tone="gold" icon="warning">
          Reconnecting
        </Badge>
      )}
    </div>
  );
}

function AllInOne({ talk }: { talk: boolean }) {
  const { state } = useTable();
  const picture = usePicture(state.scenePicture);
  return (
    <>
      <div className="overlay-scene">
        {picture && <img src={picture} alt={sceneTitle(state)} />}
        <p className="overlay-label cut-short">{sceneTitle(state)}</p>
      </div>
      <TurnsSource />
      <RollSource talk={talk} />
      <PartySource />
    </>
  );
}
