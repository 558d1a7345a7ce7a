import type { RefusalCode } from '../../shared/engine/refusal.ts';
import type {
  HttpError,
  Links,
  LogPage,
  LogQuery,
  NewSeat,
  NewTable,
  NewTableRequest,
  SeatAnswer,
  SeatList,
  SeatTicket,
  ServerInfo,
  StateAt,
  TableInfo,
} from '../../shared/protocol/http.ts';
import type { Timeline } from '../../shared/protocol/views.ts';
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
  query?: Record<string, number | undefined>;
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

const callTable = ({ base, tableId, token }: Access, path: string, options?: Call) =>
  call(base, `tables/${encodeURIComponent(tableId)}${path}`, { token, ...options });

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

export const getServerInfo = (base: string) => read<ServerInfo>(call(base, 'server'));

/** `key` is the host's, where the server asks for one. */
export const createTable = (base: string, request: NewTableRequest, key?: string) =>
  read<NewTable>(call(base, 'tables', { ...post(request), token: key }));

export const importTable = (base: string, file: Blob | string, key?: string) =>
  read<NewTable>(
    call(base, 'tables/import', {
      method: 'POST',
      token: key,
      body: { type: 'application/x-ndjson', content: file },
    }),
  );

export const getTableInfo = (access: Access) => read<TableInfo>(callTable(access, ''));

export const takeSeat = (invite: Access, name: string) =>
  read<NewSeat>(callTable(invite, '/seats', post({ name })));

export const getSeats = (invite: Access) => read<SeatList>(callTable(invite, '/seats'));

/** Asks the GM for a seat that is taken already. `getSeatAnswer` tells what they said. */
export const askForSeat = (invite: Access, seatId: string) =>
  read<SeatTicket>(callTable(invite, '/seat-requests', post({ seatId })));

export const getSeatAnswer = (invite: Access, ticket: string) =>
  read<SeatAnswer>(callTable(invite, '/seat-requests/answer', post({ ticket })));

export const getState = (access: Access, at?: number) =>
  read<StateAt>(callTable(access, '/state', { query: { at } }));

export const getLog = (access: Access, query: LogQuery = {}) =>
  read<LogPage>(callTable(access, '/log', { query }));

export const getTimeline = (access: Access, upTo?: number) =>
  read<Timeline>(callTable(access, '/timeline', { query: { upTo } }));

export const getLinks = (gm: Access) => read<Links>(callTable(gm, '/links'));

/** Markdown. The response comes unread, so that a long one can be streamed. */
export const getRecap = (access: Access) => callTable(access, '/recap');

/** JSON Lines. The response comes unread, so that a long one can be streamed. */
export const exportTable = (gm: Access) => callTable(gm, '/export');

export const forkTable = (gm: Access, at: number, key?: string) =>
  read<NewTable>(callTable(gm, '/forks', post({ at, key })));

export async function deleteTable(gm: Access): Promise<void> {
  await callTable(gm, '', { method: 'DELETE' });
}
