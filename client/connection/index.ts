export type { Command, FeedEntry, Preview, Signal, TableView } from '../../shared/game/protocol.ts';
export type { CommandOf } from '../../shared/engine/protocol/messages.ts';
export type { CorrectionPreview, RollView } from '../../shared/engine/client.ts';
export type * from '../../shared/game/view/types.ts';
export type { ChaseView } from '../../shared/game/topics/chases/state.ts';
export { isWhole } from '../../shared/game/view/types.ts';
export type * from '../../shared/game/reports/types.ts';
export { connect } from './connection.ts';
export type {
  Connection,
  ConnectOptions,
  HeardSignal,
  Previewed,
  PreviewOf,
  PreviewOptions,
  SendOptions,
} from './connection.ts';
export * from './http.ts';
export { makeLink, readLink, type Access } from './links.ts';
export type { Ack, Expired, Outcome, RefusedReply } from './outbox.ts';
export type { Ending, Presence, Snapshot, Status } from './snapshot.ts';
