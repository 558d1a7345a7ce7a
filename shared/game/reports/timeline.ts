import { TableHistory } from '../../engine/history/history.ts';
import { valueFor } from '../../engine/projections/by-audience.ts';
import { spansOver } from '../../engine/projections/pages.ts';
import { isRetracted } from '../../engine/table/sight.ts';
import type { Table, Viewer } from '../../engine/model/table.ts';
import { LIMITS } from '../../limits.ts';
import type { Timeline } from './types.ts';
import { applyRow, newSituation, timelineRows, type Reading, type Situation } from './timeline-rows.ts';

const MEASURES = ['fatigue', 'wounds', 'conviction'] as const;

/** The stretch of play that ends at entry `upTo`, and starts no sooner than `first`, as this viewer saw it unfold. */
export async function viewTimeline(
  history: TableHistory,
  now: Table,
  upTo: number,
  viewer: Viewer,
  first = 1,
  most: number = LIMITS.entriesPerTimeline,
): Promise<Timeline> {
  const from = Math.max(first, upTo - most + 1);
  const timeline: Timeline = {
    from,
    upTo,
    seqs: [],
    bookkeeping: [],
    marks: [],
    fatigue: {},
    wounds: {},
    conviction: {},
  };
  const plotted = new Map<string, Reading>();
  let scene: Timeline['marks'][number] | undefined;
  let round = 0;

  function plot(seq: number, situation: Situation): void {
    timeline.seqs.push(seq);
    if (situation.scene !== scene?.number)
      timeline.marks.push((scene = { seq, kind: 'scene', number: situation.scene }));
    scene.name = situation.sceneName ?? undefined;
    if (situation.round > 0 && situation.round !== round)
      timeline.marks.push({ seq, kind: 'round', number: situation.round });
    ({ round } = situation);

    for (const id in situation.heroes) {
      const reading = situation.heroes[id];
      if (!reading || reading === plotted.get(id) || (viewer.role !== 'gm' && isRetracted(now, id, seq)))
        continue;
      plotted.set(id, reading);
      for (const measure of MEASURES) {
        const line = (timeline[measure][id] ??= { name: reading.name, points: [] });
        line.name = reading.name;
        if (line.points.at(-1)?.[1] !== reading[measure]) line.points.push([seq, reading[measure]]);
      }
    }
  }

  for (const span of spansOver(from, upTo)) {
    const situation = newSituation();
    let seq = span.after;
    for (const row of await timelineRows(history, now, span, Math.min(upTo, span.upTo))) {
      if (++seq > upTo) break;
      applyRow(situation, row);
      const seen = seq >= from && valueFor(row.seen, viewer);
      if (seq === from || seen) plot(seq, situation);
      if (seen === 'bookkeeping') timeline.bookkeeping.push(seq);
    }
  }
  return timeline;
}
