import { useLayoutEffect, useRef } from 'react';
import type { Row } from './layout.ts';

export const PAGE = 60;
/** However far back someone reads, the page never holds more rows than this. */
const MOST_SHOWN = 4 * PAGE;
const NEAR_END_PX = 40;
const LEAVE_TOGETHER = 20;

/** Where a reader is: by an entry's seq and a distance from it, so that entries may come and go at either end. */
export type Pin = { seq: number; offset: number } | null;

const sizeOf = (box: Element) => `${box.clientHeight}/${box.scrollHeight}`;

/** The last page's first row. Rows leave the top several at a time, since each time all the others have to be moved. */
function latestPage(rows: readonly Row[]): number {
  const last = rows[rows.length - PAGE];
  const from = last ? Math.ceil(last.seq / LEAVE_TOGETHER) * LEAVE_TOGETHER : 0;
  return rows.findIndex(({ seq }) => seq >= from);
}

/** Which rows are drawn. It follows the latest until the reader scrolls or pages back, and then holds still. */
export function useReadingPlace(rows: readonly Row[], pin: Pin, setPin: (pin: Pin) => void) {
  const scroller = useRef<HTMLDivElement>(null);
  const anchor = useRef<{ row: Element; top: number }>(undefined);
  const last = useRef({ top: 0, height: 0 });
  /** How things stood when the reader scrolled back to near the end. */
  const reached = useRef<{ latest: unknown; size: string }>(undefined);

  const pinned = pin ? rows.findIndex(({ seq }) => seq >= pin.seq) : -1;
  const following = !pin || pinned < 0;
  const start = Math.max(0, following ? latestPage(rows) : pinned + pin.offset);
  const shown = rows.slice(start, start + MOST_SHOWN);
  const hasLater = start + MOST_SHOWN < rows.length;
  const firstSeq = shown[0]?.seq;
  const latest = rows.at(-1)?.entries.at(-1);

  useLayoutEffect(() => {
    const box = scroller.current;
    if (!following || !box?.firstElementChild) return;
    const toEnd = () => {
      // Until something changes they stay where they are, or the rows would jump from under a press.
      if (reached.current?.size === sizeOf(box) && reached.current.latest === latest) return;
      reached.current = undefined;
      box.scrollTop = box.scrollHeight;
      last.current = { top: box.scrollTop, height: box.scrollHeight };
    };
    toEnd();
    const observer = new ResizeObserver(toEnd);
    observer.observe(box);
    observer.observe(box.firstElementChild);
    return () => observer.disconnect();
  }, [following, latest]);

  // Rows that come or go above the reader must not move the line that they are reading.
  useLayoutEffect(() => {
    const held = anchor.current;
    if (held?.row.isConnected) scroller.current?.scrollBy(0, held.row.getBoundingClientRect().top - held.top);
    anchor.current = undefined;
  }, [firstSeq]);

  function turn(pages: 1 | -1) {
    const row = scroller.current?.querySelector(`.feed-page > ol > li:${pages < 0 ? 'first' : 'last'}-child`);
    anchor.current = row ? { row, top: row.getBoundingClientRect().top } : undefined;
    if (firstSeq !== undefined) setPin({ seq: firstSeq, offset: pages * PAGE });
  }

  function onScroll() {
    const box = scroller.current;
    if (!box?.clientHeight) return;
    const atEnd = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END_PX;
    // The browser scrolls too, as rows come and go. Only a move over an unchanged page is the reader's.
    const wentUp = box.scrollTop < last.current.top && box.scrollHeight === last.current.height;
    last.current = { top: box.scrollTop, height: box.scrollHeight };
    if (!following) reached.current = atEnd ? { latest, size: sizeOf(box) } : undefined;
    if (atEnd && !hasLater) setPin(null);
    else if (wentUp) hold();
  }

  function hold() {
    if (following && firstSeq !== undefined) setPin({ seq: firstSeq, offset: 0 });
  }

  return { scroller, onScroll, shown, start, following, hasLater, turn, hold, follow: () => setPin(null) };
}
