import { useMemo, useState, type ReactNode, type SetStateAction } from 'react';
import { LINKED_ENTRY } from '../../browser/address.ts';
import { useBack } from '../../browser/back.ts';
import { Announcer } from '../../features/feed/Announcer.tsx';
import { Landing } from '../../features/effects/Landing.tsx';
import { Latest } from '../../features/feed/Latest.tsx';
import { useStorySounds } from '../../features/effects/sounds.ts';
import { Previously } from '../../features/sessions/Previously.tsx';
import { StoryPane } from '../../features/story/StoryPane.tsx';
import { Prompts } from '../../game/rolls/Prompts.tsx';
import { useTurnAlerts } from '../../game/turns/alerts.ts';
import { TurnBar } from '../../game/turns/TurnBar.tsx';
import {
  Place,
  PressedContext,
  ScreensContext,
  StoryMovesContext,
  usePressed,
  useTable,
  wayBack,
  WhileShown,
  type Screens,
  type StoryPlace,
} from '../../table/index.ts';
import { classes, DialogHost, Icon, lazyPart, Part, usualPart, type IconName } from '../../ui/index.ts';
import { Masthead } from './Masthead.tsx';
import { Show } from './Show.tsx';
import { TableBanners } from './TableBanners.tsx';
import { usePane, type Pane } from './usePane.ts';
import './nav.css';
import './Shell.css';
import './under-map.css';

const Party = usualPart(async () => (await import('../party/Party.tsx')).Party);
const Timeline = lazyPart(async () => (await import('../../features/timeline/Timeline.tsx')).Timeline);
const PressedPanel = usualPart(async () => (await import('../pressed/PressedPanel.tsx')).PressedPanel);

/** As in `Shell.css`. */
const ONE_PANE = '(max-width: 51.99rem)';

/** `own` is the first pane of the GM or a player. */
export function Shell({ screens, own }: { screens: readonly Screens[]; own: ReactNode }) {
  const { characters } = useTable().state;
  const [pressedId, press] = useState<string>();
  if (pressedId !== undefined && !characters[pressedId]) press(undefined);
  const pressed = useMemo(() => ({ pressedId, press }), [pressedId]);
  return (
    <ScreensContext value={screens}>
      <PressedContext value={pressed}>
        <DialogHost>
          <Part>
            <Panes own={own} />
          </Part>
        </DialogHost>
      </PressedContext>
    </ScreensContext>
  );
}

/** On their own, since they follow every entry and the panes need not. */
function Alerts() {
  useTurnAlerts();
  useStorySounds();
  return null;
}

/** Every pane stays mounted once it has shown, so that a half-typed line outlives a look elsewhere. The width decides which show. */
function Panes({ own }: { own: ReactNode }) {
  const { state, you, isGm, replay, setReplay } = useTable();
  const hasOwn = you.role !== 'spectator';
  const {
    pane,
    first: firstPane,
    choose: setPane,
  } = usePane(LINKED_ENTRY && matchMedia(ONE_PANE).matches ? 'story' : undefined);
  const { pressedId = '', press } = usePressed();
  const pressed = state.characters[pressedId];
  const [place, setPlace] = useState<StoryPlace>({ tab: 'story', from: LINKED_ENTRY });
  /** The timeline is open while this is set. It starts at `seq` if there is one, and again each time that is `asked`. */
  const [timeline, setTimeline] = useState<{ seq?: number; asked?: number }>();
  const ownName = isGm ? 'Desk' : 'Hero';

  const moves = useMemo(() => {
    const show = (next: SetStateAction<StoryPlace>) => {
      setPlace(next);
      if (matchMedia(ONE_PANE).matches) setPane('story');
    };
    return {
      show,
      jumpTo: (from: number) => show((current) => ({ ...current, from })),
      replayFrom: (seq: number) => {
        setTimeline((last) => ({ seq, asked: (last?.asked ?? 0) + 1 }));
        show({ tab: 'story' });
      },
    };
  }, [setPane]);

  function returnToLive() {
    setTimeline(undefined);
    setReplay(null);
  }

  // With one pane on show, Back must not spend a press on a story that is out of sight.
  const earlier = pane === 'story' || !matchMedia(ONE_PANE).matches ? wayBack(place) : [];
  const opened = [pressed, timeline, ...earlier, pane !== firstPane];
  useBack(opened.filter(Boolean).length, () => {
    if (pressed) press(undefined);
    else if (timeline) returnToLive();
    else if (earlier[0]) setPlace(earlier[0]);
    else setPane(firstPane);
  });

  const tab = (name: Pane, label: string, icon: IconName) => (
    <button
      type="button"
      className={`to-${name}`}
      aria-current={pane === name}
      onClick={() => {
        setPane(name);
        press(undefined);
      }}
    >
      <Icon name={icon} /> {label}
    </button>
  );

  return (
    <StoryMovesContext value={moves}>
      <div
        className={classes(
          'shell',
          `as-${you.role}`,
          `on-${pane}`,
          state.map !== null && 'with-map',
          timeline && 'with-timeline',
          replay !== null && 'replaying',
        )}
      >
        <Masthead
          timelineOpen={timeline !== undefined}
          onTimeline={timeline ? returnToLive : () => setTimeline({})}
        />
        <TableBanners onLive={returnToLive} />
        <Show />
        <Part>
          <TurnBar />
          <Place name="overTable" />
          <Prompts />
        </Part>
        <main className="panes">
          <nav aria-label="Panes">
            {state.map && tab('map', 'Map', 'map')}
            {hasOwn && tab('own', ownName, isGm ? 'pencil' : 'spark')}
            {tab('party', isGm ? 'Characters' : 'Party', 'people')}
            {tab('story', 'Story', 'book')}
          </nav>
          {hasOwn && (
            <WhileShown
              as="section"
              className="pane own-pane stack scrolls"
              aria-label={ownName}
              tabIndex={0}
            >
              <Previously />
              <Part>{own}</Part>
            </WhileShown>
          )}
          {state.map && (
            <WhileShown as="section" className="stage" aria-label="Map">
              <Place name="stage" />
            </WhileShown>
          )}
          <WhileShown
            as="section"
            className="pane party-pane stack scrolls"
            aria-label={isGm ? 'Characters' : 'Party'}
            tabIndex={0}
          >
            {!hasOwn && <Previously />}
            <Part>
              <Party />
            </Part>
          </WhileShown>
          <div className="story-column">
            {pressed && (
              <div className="pressed-pane">
                <Part>
                  <PressedPanel character={pressed} />
                </Part>
              </div>
            )}
            <Latest onOpen={() => moves.show({ tab: 'story' })} />
            <StoryPane place={place} />
          </div>
          <Alerts />
          <Announcer />
          <Landing />
        </main>
        {timeline && (
          <Part>
            <Timeline key={timeline.asked} start={timeline.seq} />
          </Part>
        )}
      </div>
    </StoryMovesContext>
  );
}
