import type { Entry } from '../../shared/engine/model/entry.ts';
import { atOnce } from '../../shared/engine/log/work.ts';
import type { Refusal } from '../../shared/engine/messages/refusal.ts';
import type { Table, Viewer } from '../../shared/engine/model/table.ts';
import { previewingGameCommand, type PreviewRequest } from '../../shared/engine/history/preview.ts';
import type { Game } from '../../shared/game/model/game.ts';
import { RULES } from '../../shared/game/index.ts';
import type { GameCommand, GameEvent } from '../../shared/game/topics/index.ts';
import type { RollsPreview } from '../../shared/game/view/types.ts';
import type { AnyCommand } from '../../shared/game/protocol.ts';

/** The engine holds the game as some object. Tests know which. */
export type GameTable = Table<Game>;

export const gameOf = (table: Table) => table.game as Game;

/** An entry, with the types that the game gives its command and its events. */
export type GameEntry = Omit<Entry, 'command' | 'events'> & { command: AnyCommand; events: GameEvent[] };

/** The id of a picture that no store holds, for tests of the rules alone. */
export const pictureId = (digit: number) => `gm-${String(digit).repeat(32)}`;

export function previewOf(table: Table, viewer: Viewer, request: PreviewRequest<GameCommand>) {
  return atOnce(previewingGameCommand(RULES, table, viewer, request)) as RollsPreview | Refusal;
}
