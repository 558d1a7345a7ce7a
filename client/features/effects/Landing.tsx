import { useEffect, useState, type CSSProperties } from 'react';
import type { FeedEntry } from '../../../shared/game/client.ts';
import { useLive, useTable } from '../../table/index.ts';
import { classes, useHasLasted } from '../../ui/index.ts';
import { DiceRow } from '../feed/Dice.tsx';
import { newsIn } from '../feed/news.ts';
import './Landing.css';

const SHOWN_MS = 3500;

interface Spot {
  x: number;
  y: number;
  /** The table's newest entry at the time. */
  seq: number;
}

/** A phone's dialog has its button where the latest entry then shows, with Re-roll, which must not be covered. */
function isOverLatest(y: number): boolean {
  const box = document.querySelector('.latest')?.getBoundingClientRect();
  return box !== undefined && box.height > 0 && y > box.top - 40;
}

/** Where the reader last pressed or typed. Nowhere, if that was in the story, which shows the dice itself. */
function useLastPress(): Spot | undefined {
  const { connection } = useTable();
  const [spot, setSpot] = useState<Spot>();
  useEffect(() => {
    function note(event: PointerEvent | KeyboardEvent) {
      const { target } = event;
      if (!(target instanceof Element) || target.closest('.story-pane, .latest')) {
        setSpot(undefined);
        return;
      }
      const { left, width, top } = target.getBoundingClientRect();
      const at =
        'clientX' in event ? { x: event.clientX, y: event.clientY } : { x: left + width / 2, y: top };
      setSpot(isOverLatest(at.y) ? undefined : { ...at, seq: connection.getSnapshot().seq });
    }
    const over = new AbortController();
    for (const type of ['pointerdown', 'keydown'] as const)
      addEventListener(type, note, { capture: true, signal: over.signal });
    return () => over.abort();
  }, [connection]);
  return spot;
}

function Landed({ entry, spot: { x, y } }: { entry: FeedEntry; spot: Spot }) {
  if (useHasLasted(true, SHOWN_MS)) return null;
  return (
    // The announcer reads it out.
    <div
      className={classes(
        'landing',
        entry.standout && `stands-out fresh ${entry.standout}`,
        y < 200 && 'below',
      )}
      style={{ '--x': `${x}px`, '--y': `${y}px` } as CSSProperties}
      aria-hidden="true"
    >
      <DiceRow rolls={entry.rolls} fresh brief />
      <p data-text={entry.headline} />
    </div>
  );
}

/** The reader's own dice, by the place that they rolled from. It takes no press, and goes at the next one. */
export function Landing() {
  const { you, replay } = useTable();
  const live = useLive();
  const spot = useLastPress();
  const sender = you.role === 'player' ? you.seatId : you.role;
  const entry = newsIn(live.entries, sender);
  const sent = live.entries.findLast(({ by, bookkeeping }) => by === sender && !bookkeeping);
  if (!spot || !entry || !sent || sent.seq <= spot.seq || entry.undone || replay) return null;
  // Initiative and recovery have a die for everyone.
  const isOwnRoll =
    entry.marker !== 'fight' && entry.marker !== 'scene' && entry.rolls.some(({ routine }) => !routine);
  return isOwnRoll ? <Landed key={sent.seq} entry={entry} spot={spot} /> : null;
}
