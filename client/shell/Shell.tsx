import { useEffect, useState } from 'react';
import { Announcer } from '../feed/Announcer.tsx';
import { Feed } from '../feed/Feed.tsx';
import { Latest } from '../feed/Latest.tsx';
import { TalkBox } from '../feed/TalkBox.tsx';
import { OwnHeroes } from '../party/OwnHeroes.tsx';
import { Party } from '../party/Party.tsx';
import { useTable } from '../table/context.ts';
import { GmDesk, Timeline } from '../table/slots.ts';
import { Prompts } from '../turns/Prompts.tsx';
import { TurnBar } from '../turns/TurnBar.tsx';
import { useOwnTurn } from '../turns/waiting.ts';
import { classes } from '../ui/classes.ts';
import { Icon, type IconName } from '../ui/Icon.tsx';
import { Part } from '../ui/Part.tsx';
import { Banners } from './Banners.tsx';
import { Masthead } from './Masthead.tsx';
import './nav.css';
import './Shell.css';

type Pane = 'own' | 'party' | 'story';

/** Every pane stays mounted, so that a half-typed line outlives a look elsewhere. The width decides which show. */
export function Shell() {
  const { state, you, isGm, canAct, replay, setReplay } = useTable();
  const hasOwn = you.role !== 'spectator';
  const [pane, setPane] = useState<Pane>(hasOwn ? 'own' : 'story');
  const [timelineOpen, setTimelineOpen] = useState(false);
  const ownTurn = useOwnTurn();
  const ownName = isGm ? 'Desk' : 'Hero';

  useEffect(() => {
    document.title = `${ownTurn ? '▶ Your turn · ' : ''}${state.name} · Retcon`;
  }, [ownTurn, state.name]);

  function returnToLive() {
    setTimelineOpen(false);
    setReplay(null);
  }

  const tab = (name: Pane, label: string, icon: IconName) => (
    <button type="button" className={`to-${name}`} aria-current={pane === name} onClick={() => setPane(name)}>
      <Icon name={icon} /> {label}
    </button>
  );

  return (
    <div className={classes('shell', `as-${you.role}`, `on-${pane}`, replay !== null && 'replaying')}>
      <Masthead
        timelineOpen={timelineOpen}
        onTimeline={timelineOpen ? returnToLive : () => setTimelineOpen(true)}
      />
      <Banners onLive={returnToLive} />
      <Part>
        <TurnBar />
        <Prompts />
      </Part>
      <main className="panes">
        <nav aria-label="Panes">
          {hasOwn && tab('own', ownName, isGm ? 'pencil' : 'spark')}
          {tab('party', isGm ? 'Characters' : 'Party', 'people')}
          {tab('story', 'Story', 'book')}
        </nav>
        {hasOwn && (
          <section className="pane own-pane stack" aria-label={ownName} tabIndex={0}>
            <Part>{isGm ? <GmDesk /> : <OwnHeroes />}</Part>
          </section>
        )}
        <section className="pane party-pane stack" aria-label={isGm ? 'Characters' : 'Party'} tabIndex={0}>
          <Part>
            <Party />
          </Part>
        </section>
        <Latest onOpen={() => setPane('story')} />
        <section className="story-pane" aria-label="Story">
          <Part>
            <Feed />
          </Part>
          <div hidden={!canAct}>{hasOwn && <TalkBox />}</div>
        </section>
        <Announcer />
      </main>
      {timelineOpen && (
        <Part>
          <Timeline />
        </Part>
      )}
    </div>
  );
}
