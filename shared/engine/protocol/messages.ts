import { z } from 'zod';
import { id, tagged } from '../messages/fields.ts';
import type { RefusalCode } from '../messages/refusal.ts';
import type { Viewer } from '../model/table.ts';
import type { PatchOperation } from '../views/update.ts';
import { handDice } from '../../game/rules/input/hand-dice.ts';
import { command } from '../../game/protocol.ts';
import type { FeedEntry, Preview, TableView } from '../../game/reports/types.ts';

const request = { id, command, dice: handDice.optional(), force: z.boolean().optional() };

/** `retry` says that this id was sent before. A refusal then also bars any sending that is still on its way. */
export const commandMessage = tagged('command', { ...request, retry: z.boolean().optional() });

export const clientMessage = z.discriminatedUnion('type', [
  tagged('hello', { protocol: z.int(), tableId: z.string().max(256), token: z.string().max(256) }),
  commandMessage,
  /** `ahead` asks as if it were the character's turn, for planning while others act. `skip` pages a correction's consequences. */
  tagged('preview', { ...request, ahead: z.boolean().optional(), skip: z.int().min(0).optional() }),
  /** Browsers cannot see WebSocket pings, so a client asks this way whether it is still heard. */
  tagged('ping', {}),
]);
export type ClientMessage = z.infer<typeof clientMessage>;

/** The server builds these from the engine's views, which know the game's part only as some object. */
export type ServerMessage<State = TableView, Shown = FeedEntry, Result = Preview> =
  | { type: 'welcome'; you: Viewer; seq: number; state: State; entries: Shown[] }
  | { type: 'update'; seq: number; patch: PatchOperation[]; entries: Shown[] }
  /** `token` is the GM's new one, after they reset their own link. */
  | { type: 'ack'; id: string; seq: number; token?: string }
  /** `id` is null when the frame had none that could be read. */
  | { type: 'refused'; id: string | null; code: RefusalCode; message: string }
  | { type: 'previewed'; id: string; result: Result }
  /** `seats` are the ids of those online, with "gm" for the GM. */
  | { type: 'presence'; seats: string[]; spectators: number }
  | { type: 'pong' };
