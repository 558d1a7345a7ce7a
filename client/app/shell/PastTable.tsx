import { useLayoutEffect, useMemo, useState, useSyncExternalStore, type ReactNode } from 'react';
import type { Access } from '../../connection/index.ts';
import { Feed } from '../../features/feed/Feed.tsx';
import { Latest } from '../../features/feed/Latest.tsx';
import { TurnBar } from '../../game/turns/TurnBar.tsx';
import {
  PictureSource,
  Place,
  PressedContext,
  ScreensContext,
  StoryMovesContext,
  TableProvider,
  useLive,
  useTable,
} from '../../table/index.ts';
import { pastConnection, type Moment } from './pastConnection.ts';
import { classes, DialogHost, Icon, Part, type IconName } from '../../ui/index.ts';
import { Party } from '../party/Party.tsx';
import { PressedPanel } from '../pressed/PressedPanel.tsx';
import { PLAYER_SCREENS } from './playerScreens.ts';
import type { Pane } from './usePane.ts';
import './nav.css';
import './Shell.css';
import './under-map.css';
import './PastTable.css';

interface Around {
  head?: ReactNode;
  foot?: ReactNode;
}

interface PastTableProps extends Around {
  access: Access;
  moment: Moment;
  /** Their addresses by id, where there is no server to ask. */
  pictures?: ReadonlyMap<string, string>;
}

/** A moment of the past, laid out as a spectator's page, with nothing that leads elsewhere. */
export function PastTable({ access, moment, pictures, ...around }: PastTableProps) {
  const [{ connection, show }] = useState(() => pastConnection(access, moment));
  useLayoutEffect(() => show(moment), [show, moment]);
  const snapshot = useSyncExternalStore(connection.subscribe, connection.getSnapshot);
  const source = useMemo(
    () => ({ access, at: snapshot.seq, held: pictures }),
    [access, snapshot.seq, pictures],
  );
  const [pressedId, press] = useState<string>();
  const pressed = useMemo(() => ({ pressedId, press }), [pressedId]);
  return (
    <TableProvider own={{ connection, snapshot }}>
      <PictureSource value={source}>
        <ScreensContext value={PLAYER_SCREENS}>
          <StoryMovesContext value={null}>
            <PressedContext value={pressed}>
              <DialogHost>
                <PastPanes {...around} pressedId={pressedId} onTab={() => press(undefined)} />
              </DialogHost>
            </PressedContext>
          </StoryMovesContext>
        </ScreensContext>
      </PictureSource>
    </TableProvider>
  );
}

function PastPanes({
  head,
  foot,
  pressedId = '',
  onTab,
}: Around & { pressedId?: string; onTab: () => void }) {
  const { state } = useTable();
  const live = useLive();
  const [chosen, choose] = useState<Pane>();
  // Until a pane is chosen, a narrow window shows the map, unless a narration is more than the line under it can hold.
  const latest = live.entries.at(-1);
  const wanted =
    chosen ??
    (latest?.type === 'Narrate' && (latest.picture || latest.headline !== latest.text) ? 'story' : 'map');
  const pane = wanted === 'map' && !state.map ? 'story' : wanted;
  const pressed = state.characters[pressedId];
  const tab = (name: Pane, label: string, icon: IconName) => (
    <button
      type="button"
      className={`to-${name}`}
      aria-current={pane === name}
      onClick={() => {
        choose(name);
        onTab();
      }}
    >
      <Icon name={icon} /> {label}
    </button>
  );

  return (
    <div className={classes('shell past-table as-spectator', `on-${pane}`, state.map !== null && 'with-map')}>
      {head}
      <Part>
        <TurnBar />
        <Place name="overTable" />
      </Part>
      <main className="panes">
        <nav aria-label="Panes">
          {state.map && tab('map', 'Map', 'map')}
          {tab('party', 'Party', 'people')}
          {tab('story', 'Story', 'book')}
        </nav>
        {state.map && (
          <section className="stage" aria-label="Map">
            <Place name="stage" />
          </section>
        )}
        <section className="pane party-pane stack scrolls" aria-label="Party" tabIndex={0}>
          <Part>
            <Party />
          </Part>
        </section>
        <div className="story-column">
          {pressed && (
            <div className="pressed-pane">
              <Part>
                <PressedPanel character={pressed} />
              </Part>
            </div>
          )}
          <Latest onOpen={() => choose('story')} />
          <section className="story-pane" aria-label="Story">
            <Part>
              <Feed filter="" />
            </Part>
          </section>
        </div>
      </main>
      {foot}
    </div>
  );
}
