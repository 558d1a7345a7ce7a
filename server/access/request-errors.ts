import type { Logger } from 'pino';
import { RefusedImport } from '../../shared/engine/history/transfer.ts';
import { UnfitEntry } from '../../shared/engine/log/unreadable.ts';
import type { RefusalCode } from '../../shared/engine/messages/refusal.ts';
import {
  DELETED_REASON,
  FINAL_CLOSE,
  PASSING_CLOSE,
  RESTORED_REASON,
} from '../../shared/engine/protocol/codes.ts';
import { StoreNearlyFull, StoreUnavailable } from '../stores/store.ts';

/** Why a request cannot be served, in words for its sender, with how HTTP and a socket each say so. */
export class RequestError extends Error {
  constructor(
    readonly status: number,
    readonly code: RefusalCode,
    message: string,
    readonly closeCode: number = PASSING_CLOSE.serverFault,
  ) {
    super(message);
  }
}

/** The same for a table that never was as for a wrong token, so that ids cannot be probed. */
export const UNKNOWN_LINK = new RequestError(
  401,
  'not-found',
  'This link does not open a table. It may have been reset, or the table deleted.',
  FINAL_CLOSE.unknownLink,
);

/** Only for those who are at the table when it goes. */
export const TABLE_DELETED = new RequestError(401, 'not-found', DELETED_REASON, FINAL_CLOSE.unknownLink);

/** The same for a restore that issued new links. */
export const LINKS_REPLACED = new RequestError(401, 'not-found', RESTORED_REASON, FINAL_CLOSE.unknownLink);

export const STORE_AWAY = new RequestError(
  503,
  'unavailable',
  'The server cannot reach its store just now. Try again in a moment.',
  PASSING_CLOSE.storeAway,
);

const NEARLY_FULL = new RequestError(
  507,
  'unavailable',
  'This server is nearly full, so it takes no new tables or pictures. Play goes on. Ask its host to make room.',
);

export const RESTARTING = new RequestError(
  503,
  'unavailable',
  'The server is restarting. Try again in a moment.',
  PASSING_CLOSE.restarting,
);

export const overLimit = (message: string) =>
  new RequestError(429, 'rate-limited', message, PASSING_CLOSE.overLimit);

/** It ends the work that was being done for them, and no one reads it. */
export const CLIENT_GONE = new RequestError(400, 'invalid', 'The request was cut short.');

export const MISSING = 'it is missing from the store';

export class DamagedTable extends RequestError {
  constructor(seq: number, cause: string) {
    const message = `Entry ${seq} of this table cannot be read: ${cause}.`;
    super(500, 'unavailable', message, PASSING_CLOSE.damagedTable);
  }
}

/** What to tell a client of any error. One that was not foreseen is logged, since its text may hold secrets. */
export function toRequestError(error: unknown, log: Logger, tableId?: string): RequestError {
  if (error instanceof RequestError) return error;
  if (error instanceof StoreNearlyFull) return NEARLY_FULL;
  if (error instanceof StoreUnavailable) return STORE_AWAY;
  if (error instanceof UnfitEntry) return new DamagedTable(error.seq, error.message);
  if (error instanceof RefusedImport) return new RequestError(400, 'invalid', error.message);
  log.error({ err: error, tableId }, 'unexpected error');
  return new RequestError(500, 'invalid', 'The server failed on that. Its log has the details.');
}
