export const PROTOCOL_VERSION = 1;

/** Close codes after which a client should stop. On any other it reconnects. */
export const FINAL_CLOSE = {
  /** No such table or token, or the token was revoked. */
  unknownLink: 4401,
  /** The token is an invite: take a seat first. */
  needsSeat: 4403,
  protocolVersion: 4426,
} as const;

/** The reason that goes with `unknownLink` to those who are at a table when it is deleted. */
export const DELETED_REASON = 'The GM has deleted this table.';

/** The same, when the host restores it from a backup with new links. */
export const RESTORED_REASON = 'The host has restored this table with new links. Ask for a new one.';

/** The other close codes that a server sends, each with a reason that can be shown. */
export const PASSING_CLOSE = {
  serverFault: 1011,
  restarting: 1012,
  storeAway: 1013,
  /** The first frame was not a `hello`, or did not come in time. */
  noHello: 4400,
  /** Too many sockets, frames or bad tokens. */
  overLimit: 4429,
  /** An entry of the table's log cannot be read, at least by this node. */
  damagedTable: 4500,
} as const;
