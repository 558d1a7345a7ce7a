// All that the engine gives someone at a table. `test/properties/socket.test.ts` shows that the server sends just this.
import { viewPage } from '../../shared/engine/history/feed-page.ts';
import { preview } from '../../shared/engine/history/preview.ts';
import { findNotes, readNote } from '../../shared/engine/history/read-notes.ts';
import type { Step } from '../../shared/engine/log/fold.ts';
import { isRefusal } from '../../shared/engine/messages/refusal.ts';
import type { Viewer } from '../../shared/engine/model/table.ts';
import { searchLog } from '../../shared/engine/projections/search.ts';
import { isPictureOnShow, wasPictureShown } from '../../shared/engine/projections/pictures.ts';
import { viewReplay, viewTable } from '../../shared/engine/views/table.ts';
import { patchBetween, type PatchOperation } from '../../shared/engine/views/patch.ts';
import { feedNews } from '../../shared/engine/views/update.ts';
import { explain } from '../../shared/engine/views/viewpoint.ts';
import { RULES } from '../../shared/game/index.ts';
import { writeFullLog } from '../../shared/game/reports/markdown.ts';
import { withoutSecrets, writeRecap } from '../../shared/game/reports/recap-page.ts';
import { viewRecap } from '../../shared/game/reports/recap.ts';
import { viewRecording } from '../../shared/game/reports/recording.ts';
import { viewSessions } from '../../shared/game/reports/session-list.ts';
import { viewTimeline } from '../../shared/game/reports/timeline.ts';
import type { FeedEntry, TableView } from '../../shared/game/protocol.ts';
import { LIMITS } from '../../shared/limits.ts';
import { GM, SPECTATOR, type Session } from '../history/session.ts';
import type { Move } from './random-play.ts';

export const viewOf = ({ table }: Pick<Session, 'table'>, viewer: Viewer = GM): TableView =>
  viewTable(RULES, table, viewer);

export const newsOf = (step: Step, viewer: Viewer) =>
  feedNews(RULES, step, viewer) as FeedEntry[] | 'welcome';

export const answerTo = ({ table }: Session, result: object, viewer: Viewer) =>
  isRefusal(result) ? explain(RULES, result, table, viewer) : result;

export const previewAt = async (session: Session, viewer: Viewer, move: Move) =>
  answerTo(session, await preview(session.history, session.table, viewer, move), viewer);

export const replayAt = async (
  { history, table }: Session,
  viewer: Viewer,
  seq: number,
): Promise<TableView> => viewReplay(RULES, await history.tableAt(seq), table, viewer);

/** Whether a viewer may fetch a picture, naming entry `at`. */
export const showsPicture = async (
  { history, table }: Session,
  id: string,
  at: number,
  viewer: Viewer = SPECTATOR,
) => isPictureOnShow(history.rules, table, viewer, id) || wasPictureShown(history, table, viewer, id, at);

type Frame = { seq: number; entries: FeedEntry[] } & (
  { type: 'welcome'; you: Viewer; state: TableView } | { type: 'update'; patch: PatchOperation[] }
);

/** Someone who stays at a table, with every frame that they are due. */
export class Follower {
  readonly frames: Frame[] = [];
  readonly #entries = new Map<number, FeedEntry>();
  view: TableView;

  private constructor(
    private readonly session: Session,
    readonly viewer: Viewer,
    private readonly entriesPerWelcome: number,
  ) {
    this.view = viewOf(session, viewer);
  }

  static async join(session: Session, viewer: Viewer, entriesPerWelcome: number = LIMITS.entriesPerWelcome) {
    const follower = new Follower(session, viewer, entriesPerWelcome);
    await follower.#welcome();
    session.followers.add(follower);
    return follower;
  }

  /** Oldest first. */
  get feed(): FeedEntry[] {
    return [...this.#entries.values()].sort((one, other) => one.seq - other.seq);
  }

  async follow(step: Step): Promise<void> {
    const [before, entries] = [this.view, newsOf(step, this.viewer)];
    this.view = viewOf(this.session, this.viewer);
    if (entries === 'welcome') return this.#welcome();
    const patch = patchBetween(before, this.view);
    if (entries.length + patch.length > 0)
      this.#take({ type: 'update', seq: step.entry.seq, patch, entries });
  }

  async #welcome(): Promise<void> {
    const { session, viewer: you, view: state } = this;
    const entries = await session.feed(you, this.entriesPerWelcome, 'story');
    this.#entries.clear();
    this.#take({ type: 'welcome', you, seq: session.table.seq, state, entries });
  }

  #take(frame: Frame): void {
    this.frames.push(frame);
    for (const entry of frame.entries) this.#entries.set(entry.seq, entry);
  }
}

/** All that a viewer can fetch, by its route: the whole story, replays of these `moments`, and searches for `words`. */
export async function readAll(
  session: Session,
  viewer: Viewer,
  { moments = [], words = [] }: { moments?: number[]; words?: string[] } = {},
): Promise<Record<string, unknown>> {
  const { history, table } = session;
  const limit = LIMITS.entriesPerPage;
  const sessions = await viewSessions(history, table);
  let fullLog = '';
  for await (const piece of writeFullLog(history, table, viewer)) fullLog += piece;
  const read: Record<string, unknown> = {
    '/recap': fullLog,
    '/sessions': { sessions },
    '/notes': { notes: await findNotes(history, table, viewer) },
    '/timeline': await viewTimeline(history, table, table.seq, viewer),
    [`/log?after=0&limit=${limit}`]: { entries: await viewPage(history, table, viewer, { after: 0, limit }) },
  };
  for (const each of sessions) {
    const { number, from, upTo } = each;
    const recap = await viewRecap(history, table, each, viewer);
    read[`/sessions/${number}`] = recap;
    read[`/recap?session=${number}`] = writeRecap(table.name, viewer === GM ? recap : withoutSecrets(recap));
    // It is the same for everyone, and takes a fold of the whole session.
    if (viewer.role === 'spectator')
      read[`/sessions/${number}/recording`] = await viewRecording(history, table, each);
    read[`/timeline?session=${number}`] = await viewTimeline(history, table, upTo, viewer, from);
  }
  for (const q of words) {
    read[`/log?q=${q}&limit=${limit}`] = await searchLog(history, table, viewer, { q, limit });
    read[`/notes?q=${q}`] = { notes: await findNotes(history, table, viewer, q) };
  }
  for (const at of moments) {
    read[`/state?at=${at}`] = { seq: at, state: await replayAt(session, viewer, at) };
    read[`/log?at=${at}&limit=20`] = { entries: await viewPage(history, table, viewer, { at, limit: 20 }) };
  }
  // Each note as it is, and as it was first written.
  for (const id of Object.keys(table.notes))
    for (const at of [table.seq, parseInt(id.slice(1)) || 1]) {
      const note = await readNote(history, table, viewer, id, at);
      if (note) read[`/notes/${id}?at=${at}`] = note;
    }
  return read;
}
