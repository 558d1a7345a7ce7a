import { talkStruckIn } from '../../engine/history/feed-page.ts';
import type { TableHistory } from '../../engine/history/history.ts';
import { readNote } from '../../engine/history/read-notes.ts';
import type { Step } from '../../engine/log/fold.ts';
import { SPECTATOR, type Table } from '../../engine/model/table.ts';
import type { SeatingView } from '../../engine/model/view-types.ts';
import { viewEntry, viewingEntry } from '../../engine/views/feed.ts';
import { viewReplay } from '../../engine/views/table.ts';
import { patchBetween } from '../../engine/views/patch.ts';
import { LIMITS } from '../../limits.ts';
import type { GameView } from '../view/types.ts';
import { viewTimeline } from './timeline.ts';
import type { Frame, Recording, SessionView } from './types.ts';

const picturesIn = ({ scenePicture, map, characters }: GameView) =>
  [scenePicture, map?.picture, ...Object.values(characters).map(({ portrait }) => portrait)].flatMap(
    (id) => id ?? [],
  );

/** Each step from entry `from` to entry `upTo`, as it was played. */
async function* stepsOf(history: TableHistory, from: number, upTo: number): AsyncGenerator<Step> {
  // The first step's changes are all to entries before it, which a recording leaves out.
  let step: Step = { entry: await history.entry(from), table: await history.tableAt(from), changes: [] };
  yield step;
  for await (const entry of history.entries(from, upTo))
    yield (step = await history.follow(step.table, entry));
}

/**
 * G7: a session from entry `from` on, as a spectator's replay shows it at each entry. So it holds no secret, and no
 * mistake that has been mended by `now`.
 */
export async function viewRecording(
  history: TableHistory,
  now: Table,
  session: SessionView,
  from = session.from,
): Promise<Recording> {
  const context = { rules: history.rules, now, viewer: SPECTATOR };
  let upTo = Math.min(session.upTo, from + LIMITS.entriesPerRecording - 1);
  const withdrawn = await talkStruckIn(history, from, Math.min(now.seq, upTo + now.reach));
  const frames: Frame[] = [];
  const pictures: Recording['pictures'] = {};
  const handedOut = new Set<string>();
  /** The `rev` of each entry in sight. */
  const shown = new Map<number, number>();
  let last: object = {};
  let room = LIMITS.recordingBytes;

  for await (const { entry, table, changes } of stepsOf(history, from, upTo)) {
    const state = viewReplay(history.rules, table, now, SPECTATOR) as SeatingView & GameView;
    const frame: Frame = { seq: entry.seq, patch: patchBetween(last, state), entries: [] };
    last = state;
    room -= JSON.stringify(frame.patch).length;
    for (const id of picturesIn(state)) pictures[id] ??= entry.seq;

    for (const current of [...changes.map(({ after }) => after), { entry }]) {
      const { seq } = current.entry;
      if (seq < from) continue;
      await history.log.pauseIfDue();
      const view = withdrawn.has(seq)
        ? viewEntry(context, current, true)
        : await history.inTurns(viewingEntry(context, current));
      if (view && view.rev !== shown.get(seq)) {
        shown.set(seq, view.rev);
        frame.entries.push(view);
        if (view.type === 'RevealNote' && view.noteId) handedOut.add(view.noteId);
        if (view.picture) pictures[view.picture] ??= seq;
        room -= JSON.stringify(view).length;
      } else if (!view && shown.delete(seq)) (frame.gone ??= []).push(seq);
    }
    for (const id of handedOut) {
      const picture = state.notes[id]?.picture;
      if (picture) pictures[picture] ??= entry.seq;
    }
    if (frame.patch.length + frame.entries.length > 0 || frame.gone) frames.push(frame);
    if (room > 0) continue;
    upTo = entry.seq;
    break;
  }
  const handouts: Recording['handouts'] = {};
  for (const id of handedOut) {
    await history.log.pauseIfDue();
    const note = await readNote(history, now, SPECTATOR, id);
    if (note?.text.trim()) handouts[id] = note.text;
  }
  const timeline = await viewTimeline(history, now, upTo, SPECTATOR, from, LIMITS.entriesPerRecording);
  return { session, timeline, frames, pictures, handouts, next: upTo < session.upTo ? upTo + 1 : undefined };
}
