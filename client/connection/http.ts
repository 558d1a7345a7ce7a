import { nanoid } from 'nanoid';
import type { NoteText } from '../../shared/engine/history/read-notes.ts';
import type { RefusalCode } from '../../shared/engine/messages/refusal.ts';
import type {
  HttpError,
  Links,
  LogPage,
  LogQuery,
  NewSeat,
  NewTable,
  NewTableRequest,
  NoteList,
  PictureList,
  Progress,
  StoryPictures,
  SeatAnswer,
  SeatList,
  SeatTicket,
  ServerInfo,
  StateAt,
  TableAddress,
  TableInfo,
} from '../../shared/engine/protocol/http.ts';
import type { FeedEntry, TableView } from '../../shared/game/protocol.ts';
import type { Recap, Recording, SessionList, Timeline } from '../../shared/game/reports/types.ts';
import { urlUnder, type Access } from './links.ts';

/** A request that failed. `status` is 0 if the server was not reached, and 401 for a wrong link or key. */
export class ApiError extends Error {
  override name = 'ApiError';
  readonly status: number;
  readonly code: RefusalCode;

  constructor(status: number, { code, message }: HttpError, options?: ErrorOptions) {
    super(message, options);
    this.status = status;
    this.code = code;
  }

  /** Neither the server nor anything in front of it gave a reason. */
  get isUnreachable(): boolean {
    return this.message === UNREACHABLE.message;
  }
}

const UNREACHABLE: HttpError = {
  code: 'unavailable',
  message: 'The server cannot be reached. Try again in a moment.',
};

interface Call {
  method?: 'POST' | 'DELETE';
  token?: string;
  query?: Record<string, number | string | undefined>;
  body?: { type: string; content: Blob | string };
}

async function call(base: string, path: string, { method, token, query = {}, body }: Call = {}) {
  const url = urlUnder(base, `api/${path}`);
  for (const [name, value] of Object.entries(query))
    if (value !== undefined) url.searchParams.set(name, String(value));
  const headers = {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(body && { 'content-type': body.type }),
  };

  const response = await fetch(url, { method, headers, body: body?.content }).catch((cause: unknown) => {
    throw new ApiError(0, UNREACHABLE, { cause });
  });
  if (response.ok) return response;
  // A proxy in front of the server answers with a page of its own.
  const fromProxy: HttpError =
    response.status === 413
      ? { code: 'invalid', message: 'That is too large for this server.' }
      : UNREACHABLE;
  throw new ApiError(response.status, (await response.json().catch(() => fromProxy)) as HttpError);
}

/** For an answer that cannot run ahead of a delayed connection. */
const callAtOnce = ({ base, tableId, token }: Access, path: string, options?: Call) =>
  call(base, `tables/${encodeURIComponent(tableId)}${path}`, { token, ...options });

/** A delayed connection gets the answer once it has shown all that the answer could tell of. */
async function callTable(access: Access, path: string, options?: Call) {
  const response = await callAtOnce(access, path, options);
  if (!access.shown || !response.body) return response;
  // The server ends a download that is left unread.
  const body = await response.blob().catch((cause: unknown) => {
    throw new ApiError(0, UNREACHABLE, { cause });
  });
  await access.shown.caughtUp();
  return new Response(body, response);
}

/** An entry, but none later than a delayed connection has shown. */
const inStep = ({ shown }: Access, seq?: number) => (shown ? Math.min(seq ?? Infinity, shown.seq) : seq);

/** Leaves out what has changed since the last entry that a delayed connection has shown. */
const seenOf = <Found extends { rev: number }>(access: Access, found: Found[]) =>
  found.filter(({ rev }) => inStep(access, rev) === rev);

const post = (value: unknown): Call => ({
  method: 'POST',
  body: { type: 'application/json', content: JSON.stringify(value) },
});

async function read<Answer>(response: Promise<Response>): Promise<Answer> {
  // The connection can break in mid-answer, and a hotel's log-in page answers anything with HTML.
  return (await (await response).json().catch((cause: unknown) => {
    throw new ApiError(0, UNREACHABLE, { cause });
  })) as Answer;
}

/** Told now and then how much of a long request is done, from 0 to 1. */
export type OnProgress = (fraction: number) => void;

const PROGRESS_MS = 400;

/** Makes a request with this query, and asks how it is going until it is answered. */
async function watched(
  base: string,
  onProgress: OnProgress | undefined,
  request: (query?: Call['query']) => Promise<Response>,
): Promise<Response> {
  if (!onProgress) return request();
  const query = { progress: nanoid() };
  let isWaiting = true;
  async function ask() {
    // The request itself says if the server has gone.
    const { fraction } = await read<Progress>(call(base, 'progress', { query })).catch((): Progress => ({}));
    if (!isWaiting) return;
    if (fraction !== undefined) onProgress?.(fraction);
    timer = setTimeout(() => void ask(), PROGRESS_MS);
  }
  let timer = setTimeout(() => void ask(), PROGRESS_MS);
  return request(query).finally(() => {
    isWaiting = false;
    clearTimeout(timer);
  });
}

export const getServerInfo = (base: string, key?: string) =>
  read<ServerInfo>(call(base, 'server', { token: key }));

/** `key` is the host's, where the server asks for one. */
export const createTable = (base: string, request: NewTableRequest, key?: string) =>
  read<NewTable>(call(base, 'tables', { ...post(request), token: key }));

export const importTable = (base: string, file: Blob | string, key?: string, onProgress?: OnProgress) =>
  read<NewTable>(
    watched(base, onProgress, (query) =>
      call(base, 'tables/import', {
        method: 'POST',
        token: key,
        query,
        body: { type: 'application/x-ndjson', content: file },
      }),
    ),
  );

export const getTableInfo = (access: Access) => read<TableInfo>(callAtOnce(access, ''));

export const takeSeat = (invite: Access, name: string) =>
  read<NewSeat>(callTable(invite, '/seats', post({ name })));

export const getSeats = (invite: Access) => read<SeatList>(callTable(invite, '/seats'));

/** Asks the GM for a seat that is taken already. `getSeatAnswer` tells what they said. */
export const askForSeat = (invite: Access, seatId: string) =>
  read<SeatTicket>(callTable(invite, '/seat-requests', post({ seatId })));

export const getSeatAnswer = (invite: Access, ticket: string) =>
  read<SeatAnswer>(callTable(invite, '/seat-requests/answer', post({ ticket })));

export const getState = <State = TableView>(access: Access, at?: number) =>
  read<StateAt<State>>(callAtOnce(access, '/state', { query: { at: inStep(access, at) } }));

export async function getLog(access: Access, asked: LogQuery = {}): Promise<LogPage<FeedEntry>> {
  const { shown } = access;
  // A search takes no `at`.
  const bound = asked.q
    ? shown && { before: Math.min(asked.before ?? Infinity, shown.seq + 1) }
    : { at: inStep(access, asked.at) };
  const page = await read<LogPage<FeedEntry>>(callAtOnce(access, '/log', { query: { ...asked, ...bound } }));
  return asked.q ? { ...page, entries: seenOf(access, page.entries) } : page;
}

export const getTimeline = (access: Access, upTo?: number, session?: number) =>
  read<Timeline>(callAtOnce(access, '/timeline', { query: { upTo: inStep(access, upTo), session } }));

export async function getSessions(access: Access): Promise<SessionList> {
  const list = await read<SessionList>(callAtOnce(access, '/sessions'));
  if (!access.shown) return list;
  const { seq, state } = await getState(access);
  const { number } = state.session;
  const current = { at: list.sessions[number - 1]?.at, ...state.session, upTo: seq };
  return { sessions: [...list.sessions.slice(0, number - 1), current] };
}

/** A session, with its recap. */
export const getSession = (access: Access, number: number) =>
  read<Recap>(callTable(access, `/sessions/${number}`));

/** A session as a spectator may replay it, whoever asks. `from` is the `next` of its last part. */
export const getRecording = (access: Access, session: number, from?: number) =>
  read<Recording>(callTable(access, `/sessions/${session}/recording`, { query: { from } }));

/** The page that plays a recording with no server, without the recording. */
export const getSavedPage = async (base: string) => (await call(base, 'saved-page')).text();

/** With `q`, only those that hold it. */
export async function getNotes(access: Access, q?: string): Promise<NoteList> {
  const list = await read<NoteList>(callAtOnce(access, '/notes', { query: { q } }));
  if (!access.shown) return list;
  const { notes } = (await getState(access)).state;
  return { notes: seenOf(access, list.notes).filter(({ id }) => id in notes) };
}

export async function getNote(access: Access, noteId: string, at?: number): Promise<NoteText> {
  const query = { at: inStep(access, at) };
  const note = await read<NoteText>(callAtOnce(access, `/notes/${encodeURIComponent(noteId)}`, { query }));
  // A handout comes only as it is now.
  if (inStep(access, note.rev) !== note.rev) await access.shown?.caughtUp();
  return note;
}

/** A PNG, JPEG or WebP file. Its id goes in a `SetScene` or a `SetPortrait`. */
export const addPicture = (access: Access, file: Blob) =>
  read<{ id: string }>(
    callTable(access, '/pictures', {
      method: 'POST',
      body: { type: 'application/octet-stream', content: file },
    }),
  );

/** `at` is for one that is no longer on show, and was at that entry, or that the entry itself shows. */
export const getPicture = (access: Access, id: string, at?: number) =>
  callAtOnce(access, `/pictures/${encodeURIComponent(id)}`, { query: { at: inStep(access, at) } });

export const getPictures = (gm: Access) => read<PictureList>(callTable(gm, '/pictures'));

export const getStoryPictures = (gm: Access) => read<StoryPictures>(callTable(gm, '/story-pictures'));

export async function removePicture(gm: Access, id: string): Promise<void> {
  await callTable(gm, `/pictures/${encodeURIComponent(id)}`, { method: 'DELETE' });
}

export const getLinks = (gm: Access) => read<Links>(callTable(gm, '/links'));

/** The address that links should carry, if the server is shared. */
export const getAddress = (access: Access) => read<TableAddress>(callAtOnce(access, '/address'));

/** Notes that the players have links with this address, so that the GM is not told of it again. */
export async function noteAddressTold(gm: Access, url: string): Promise<void> {
  await callTable(gm, '/address', post({ url }));
}

/**
 * Markdown: one session's recap, or else the full log, with its days in `zone` or else UTC.
 * The response comes unread, so that a long one can be streamed.
 */
export const getRecap = (access: Access, session?: number, zone?: string) =>
  callTable(access, '/recap', { query: { session, zone } });

/** JSON Lines. The response comes unread, so that a long one can be streamed. The progress is of the check before it. */
export const exportTable = (gm: Access, onProgress?: OnProgress) =>
  watched(gm.base, onProgress, (query) => callTable(gm, '/export', { query }));

export const forkTable = (gm: Access, at: number, key?: string, onProgress?: OnProgress) =>
  read<NewTable>(
    watched(gm.base, onProgress, (query) => callTable(gm, '/forks', { query, ...post({ at, key }) })),
  );

export async function deleteTable(gm: Access): Promise<void> {
  await callTable(gm, '', { method: 'DELETE' });
}
