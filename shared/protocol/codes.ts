export const PROTOCOL_VERSION = 1;

export const REFUSAL_CODES = [
  'invalid',
  'forbidden',
  'not-found',
  'rule',
  'stale',
  'rate-limited',
  'unavailable',
] as const;
export type RefusalCode = (typeof REFUSAL_CODES)[number];

/** Close codes after which a client should stop. On any other it reconnects. */
export const FINAL_CLOSE = {
  /** No such table or token, or the token was revoked. */
  unknownLink: 4401,
  /** The token is an invite: take a seat first. */
  needsSeat: 4403,
  protocolVersion: 4426,
} as const;
