import type { Chronicle } from '../history/chronicle.ts';
import { LIMITS } from '../protocol/limits.ts';
import { countMarks, FATIGUE_STEPS } from '../rules/damage/tracks.ts';
import type { Viewer } from '../table/table.ts';
import { viewTable, type Viewed } from './table.ts';
import { tell } from './telling.ts';
import type { TableView, Timeline } from './types.ts';
import { patchBetween } from './update.ts';

/** The stretch of the night that ends at entry `upTo`, as this viewer saw it unfold. */
export async function viewTimeline(chronicle: Chronicle, upTo: number, viewer: Viewer): Promise<Timeline> {
  const from = Math.max(1, upTo - LIMITS.entriesPerTimeline + 1);
  const start = await chronicle.tableAt(from);
  let seen: Viewed = { table: start, view: viewTable(start, viewer) };
  const timeline: Timeline = { from, upTo, seqs: [], marks: [], fatigue: {} };
  plot(timeline, from, seen.view);

  for await (const entry of chronicle.entries(from, upTo)) {
    const { table } = await chronicle.follow(seen.table, entry);
    const view = viewTable(table, viewer, seen);
    // A correction shows if any part of it does, and wording the whole of a large one would take long (G9).
    const shows = (entry.revisions ?? [entry]).some((account) => tell(account, viewer));
    if (shows || patchBetween(seen.view, view).length > 0) plot(timeline, entry.seq, view, seen.view);
    seen = { table, view };
  }
  return timeline;
}

function plot({ seqs, marks, fatigue }: Timeline, seq: number, view: TableView, before?: TableView): void {
  seqs.push(seq);
  if (view.scene !== before?.scene) marks.push({ seq, kind: 'scene', number: view.scene });
  if (view.combat && view.combat.round !== before?.combat?.round)
    marks.push({ seq, kind: 'round', number: view.combat.round });

  for (const hero of Object.values(view.characters).filter(({ kind }) => kind === 'hero')) {
    const steps =
      view.settings.fatigue === 'track' ? FATIGUE_STEPS.indexOf(hero.fatigue) : countMarks(hero.damage);
    const line = (fatigue[hero.id] ??= { name: hero.name, points: [] });
    line.name = hero.name;
    if (line.points.at(-1)?.[1] !== steps) line.points.push([seq, steps]);
  }
}
