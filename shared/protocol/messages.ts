import { z } from 'zod';
import { handDice } from '../rules/dice/schemas.ts';
import type { Viewer } from '../table/table.ts';
import type { FeedEntry, Preview, TableView } from '../views/types.ts';
import type { RefusalCode } from './codes.ts';
import { command } from './commands.ts';
import { id, tagged } from './fields.ts';

const request = { id, command, dice: handDice.optional(), force: z.boolean().optional() };

export const clientMessage = z.discriminatedUnion('type', [
  tagged('hello', { protocol: z.int(), tableId: z.string().max(256), token: z.string().max(256) }),
  /** `retry` says that this id was sent before. A refusal then also bars any sending that is still on its way. */
  tagged('command', { ...request, retry: z.boolean().optional() }),
  /** `ahead` asks as if it were the character's turn, for planning while others act. */
  tagged('preview', { ...request, ahead: z.boolean().optional() }),
  /** Browsers cannot see WebSocket pings, so a client asks this way whether it is still heard. */
  tagged('ping', {}),
]);
export type ClientMessage = z.infer<typeof clientMessage>;

/** RFC 6902, as far as Retcon uses it. */
export type PatchOperation =
  { op: 'add' | 'replace'; path: string; value: unknown } | { op: 'remove'; path: string };

export type ServerMessage =
  | { type: 'welcome'; you: Viewer; seq: number; state: TableView; entries: FeedEntry[] }
  | { type: 'update'; seq: number; patch: PatchOperation[]; entries: FeedEntry[] }
  /** `token` is the GM's new one, after they reset their own link. */
  | { type: 'ack'; id: string; seq: number; token?: string }
  /** `id` is null when the frame had none that could be read. */
  | { type: 'refused'; id: string | null; code: RefusalCode; message: string }
  | { type: 'previewed'; id: string; result: Preview }
  /** `seats` are the ids of those online, with "gm" for the GM. */
  | { type: 'presence'; seats: string[]; spectators: number }
  | { type: 'pong' };
