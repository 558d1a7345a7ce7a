export type { Command } from '../../shared/protocol/commands.ts';
export type * from '../../shared/views/types.ts';
export { isWhole } from '../../shared/views/types.ts';
export { connect } from './connection.ts';
export type {
  Connection,
  ConnectOptions,
  Previewed,
  PreviewOf,
  PreviewOptions,
  SendOptions,
} from './connection.ts';
export * from './http.ts';
export { makeLink, readLink, type Access } from './links.ts';
export type { Ack, Expired, Outcome, Refused } from './outbox.ts';
export type { Ending, Presence, Snapshot, Status } from './snapshot.ts';
