import type { TableHistory } from '../engine/log/history.ts';
import { forReplay } from '../engine/table/sight.ts';
import type { Table, Viewer } from '../engine/table/table.ts';
import { narrate } from '../engine/views/narrate.ts';
import { viewTable, type Viewed } from '../engine/views/table.ts';
import { patchBetween } from '../engine/views/update.ts';
import { countMarks, FATIGUE_STEPS } from '../game/core/tracks.ts';
import { RULES } from '../game/index.ts';
import type { GameView } from '../game/view/types.ts';
import { LIMITS } from '../limits.ts';
import type { TableView, Timeline } from '../protocol/views.ts';

/** The stretch of the night that ends at entry `upTo`, as this viewer saw it unfold. */
export async function viewTimeline(
  history: TableHistory,
  now: Table,
  upTo: number,
  viewer: Viewer,
): Promise<Timeline> {
  const from = Math.max(1, upTo - LIMITS.entriesPerTimeline + 1);
  const start = await history.tableAt(from);
  let seen: Viewed<GameView> = {
    table: forReplay(start, now),
    view: viewTable(RULES, forReplay(start, now), viewer),
  };
  let table = start;
  const timeline: Timeline = { from, upTo, seqs: [], marks: [], fatigue: {} };
  plot(timeline, from, seen.view);

  for await (const entry of history.entries(from, upTo)) {
    ({ table } = await history.follow(table, entry));
    const shown = forReplay(table, now);
    const view = viewTable(RULES, shown, viewer, seen);
    // A correction shows if any part of it does, and wording the whole of a large one would take long (G9).
    const shows = (entry.revisions ?? [entry]).some((body) => narrate({ rules: RULES, now, viewer }, body));
    if (shows || patchBetween(seen.view, view).length > 0) plot(timeline, entry.seq, view, seen.view);
    seen = { table: shown, view };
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
