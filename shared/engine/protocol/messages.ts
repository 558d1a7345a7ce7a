import { z } from 'zod';
import { memoized } from '../../memoized.ts';
import type { HandDice } from '../dice/entry-dice.ts';
import { compiledByType } from '../messages/compiled.ts';
import { id, tagged, unionOf, type MessageSchema } from '../messages/fields.ts';
import type { Mentions } from '../messages/mentions.ts';
import type { RefusalCode } from '../messages/refusal.ts';
import { correctionSchemas, type Correction } from '../model/corrections.ts';
import type { RuleSet } from '../model/rule-set.ts';
import type { AnySignal } from '../model/signal-rule.ts';
import { tableCommand, type TableCommand } from '../model/table-commands.ts';
import type { Viewer } from '../model/table.ts';
import type { EntryView, SeatingView } from '../model/view-types.ts';
import { signalsOf } from './signals.ts';
import type { PatchOperation } from '../views/patch.ts';

/** All that a client can ask for, with these commands of a game's. */
export type CommandOf<GameCommand> = GameCommand | TableCommand | Correction<GameCommand>;

interface Request<Command> {
  id: string;
  command: Command;
  dice?: HandDice;
  force?: boolean;
}

export type ClientMessage<Command = Mentions> =
  /** Only a socket that asks for `signals` is sent any. */
  | { type: 'hello'; protocol: number; tableId: string; token: string; signals?: boolean }
  /** `retry` says that this id was sent before. A refusal then also bars any sending that is still on its way. */
  | ({ type: 'command'; retry?: boolean } & Request<Command>)
  /** `ahead` asks as if it were the character's turn, for planning while others act. `skip` pages a correction's consequences. */
  | ({ type: 'preview'; ahead?: boolean; skip?: number } & Request<Command>)
  /** It is not answered, unless it is malformed. */
  | { type: 'signal'; signal: AnySignal }
  /** Browsers cannot see WebSocket pings, so a client asks this way whether it is still heard. */
  | { type: 'ping' };

export const hello = tagged('hello', {
  protocol: z.int(),
  tableId: z.string().max(256),
  token: z.string().max(256),
  signals: z.boolean().optional(),
});

/** The schemas of what a game's clients may send. */
export const protocolOf = memoized((rules: RuleSet) => {
  const amended = unionOf(rules.commands, 'is not a command of the game, and only those can be amended');
  const corrections = correctionSchemas(
    amended,
    rules.claims.dieName,
    rules.claims.stuntTerms,
  ) as readonly MessageSchema<Mentions>[];
  const plain: MessageSchema<Mentions>[] = [...rules.commands, ...tableCommand.options];
  const commands = [...plain, ...corrections];
  const command = unionOf(commands, 'is not a known command');
  const request = { id, command, dice: rules.handDice.optional(), force: z.boolean().optional() };
  const commandMessage = tagged('command', { ...request, retry: z.boolean().optional() });
  const clientMessage: z.ZodType<ClientMessage> = z.discriminatedUnion('type', [
    hello,
    commandMessage,
    tagged('preview', { ...request, ahead: z.boolean().optional(), skip: z.int().min(0).optional() }),
    tagged('signal', { signal: signalsOf(rules).schema }),
    tagged('ping', {}),
  ]);
  // Corrections are rare, and an amendment's schema holds every other, which would take long to compile.
  const quickSchemaOf = compiledByType<Mentions, ClientMessage>(plain, (command) =>
    commandMessage.extend({ command }),
  );
  return { commands, corrections, clientMessage, quickSchemaOf };
});

export type ServerMessage<State = SeatingView, Shown = EntryView, Result = object> =
  | { type: 'welcome'; you: Viewer; seq: number; state: State; entries: Shown[] }
  | { type: 'update'; seq: number; patch: PatchOperation[]; entries: Shown[] }
  /** `token` is the GM's new one, after they reset their own link. */
  | { type: 'ack'; id: string; seq: number; token?: string }
  /** `id` is null when the frame had none that could be read. */
  | { type: 'refused'; id: string | null; code: RefusalCode; message: string }
  | { type: 'previewed'; id: string; result: Result }
  /** `seats` are the ids of those online, with "gm" for the GM. */
  | { type: 'presence'; seats: string[]; spectators: number }
  /** `from` is a seat's id, or "gm". */
  | { type: 'signal'; from: string; signal: AnySignal }
  | { type: 'pong' };
