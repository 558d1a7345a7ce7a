import { counted } from '../../../shared/english.ts';
import { sessionDay, sessionName, type SessionView } from '../../../shared/game/client.ts';
import { Download } from '../../table/controls/DownloadButtons.tsx';
import { downloadRecap, Place, useStoryMoves, useLive, useTable } from '../../table/index.ts';
import { Button, Progress, RefusalNotice } from '../../ui/index.ts';
import { PlayStars } from '../show/PlayStars.tsx';
import { RecapParagraph } from './RecapParagraph.tsx';
import { SaveSession } from './SaveSession.tsx';
import { useRecap, useSessions } from './useRecap.ts';
import './Sessions.css';

function RecapPage({ number }: { number: number }) {
  const { jumpTo, replayFrom } = useStoryMoves();
  const { isGm } = useTable();
  const { value: recap, error } = useRecap(number);
  if (!recap) return error ? <RefusalNotice message={error} /> : <Progress label="Writing the recap" />;

  return (
    <article className="recap stack" aria-label="Recap">
      {recap.scenes.map(({ number: scene, name, lines }) => (
        <section key={scene} className="stack tight">
          <h4>
            <span className="eyebrow">Scene {scene}</span> {name}
          </h4>
          {lines.map((line, index) => (
            <RecapParagraph key={index} line={line}>
              <button
                type="button"
                className="to-entry"
                aria-label={`Go to entry ${line.seq}`}
                onClick={() => jumpTo(line.seq)}
              >
                #{line.seq}
              </button>
            </RecapParagraph>
          ))}
        </section>
      ))}
      {recap.scenes.every(({ lines }) => lines.length === 0) && (
        <p className="hint">Nothing has happened yet that a recap would tell.</p>
      )}
      {recap.omitted > 0 && (
        <p className="hint">The story has {counted(recap.omitted, 'more moment')} like these.</p>
      )}
      <div className="row">
        <Button small icon="book" onClick={() => jumpTo(recap.from)}>
          Read it all
        </Button>
        <Button small icon="clock" onClick={() => replayFrom(recap.from)}>
          Replay it
        </Button>
        <Download label="Download" small save={(table) => downloadRecap(table, number)} />
        {isGm && recap.starred.length > 0 && <PlayStars session={number} />}
        <SaveSession number={number} />
      </div>
      {recap.scenes.some(({ lines }) => lines.some(({ secret }) => secret)) && (
        <p className="hint">The download has no secrets, so you can share it.</p>
      )}
    </article>
  );
}

/** Every session, the newest first, with one of them open at its recap. */
export function Sessions({ chosen }: { chosen: number | undefined }) {
  const { isGm, canAct } = useTable();
  const live = useLive();
  const { show } = useStoryMoves();
  const { value: sessions, error } = useSessions();
  const open = chosen ?? live.state?.session.number;
  if (!sessions) return error ? <RefusalNotice message={error} /> : <Progress label="Finding the sessions" />;
  const tools = (session?: SessionView) => isGm && canAct && <Place name="session" session={session} />;

  return (
    <>
      {tools()}
      <ol className="sessions" aria-label="Sessions">
        {[...sessions].reverse().map((session) => {
          const { number } = session;
          return (
            <li key={number} className="stack">
              <div className="line">
                <h3 className="grow">
                  <button
                    type="button"
                    aria-expanded={number === open}
                    onClick={() => show({ tab: 'sessions', session: number === open ? 0 : number })}
                  >
                    {sessionName(session)} <span className="hint">{sessionDay(session)}</span>
                  </button>
                </h3>
                {tools(session)}
              </div>
              {number === open && <RecapPage number={number} />}
            </li>
          );
        })}
      </ol>
    </>
  );
}
