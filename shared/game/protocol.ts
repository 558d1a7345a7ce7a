// The engine's protocol, with this game's commands and views in it.
import type { HandDice } from '../engine/dice/entry-dice.ts';
import type { Correction } from '../engine/model/corrections.ts';
import type { Showing, Typing } from '../engine/model/signal-rule.ts';
import type { HostCommand, TableCommand } from '../engine/model/table-commands.ts';
import type { CorrectionPreview, EntryView, SeatingView } from '../engine/model/view-types.ts';
import type { StateAt as AnyStateAt } from '../engine/protocol/http.ts';
import type { STUNT_TERMS } from './claims.ts';
import type { DieName } from './model/roll.ts';
import type { GameCommand } from './topics/index.ts';
import type { MapSignal } from './topics/map/signals.ts';
import type { GameView, RollsPreview } from './view/types.ts';

/** Everything that a client can ask for. */
export type Command =
  GameCommand | TableCommand | Correction<GameCommand, Exclude<DieName, 'percentile'>, typeof STUNT_TERMS>;

/** Everything that an entry can record. */
export type AnyCommand = Command | HostCommand;

/** Everything that passes between those at a table and stays out of its log. */
export type Signal = Typing | Showing | MapSignal;

/** The state that a viewer is sent. */
export type TableView = SeatingView & GameView;

export interface FeedEntry extends EntryView {
  type: AnyCommand['type'];
  marker?: 'fight' | 'round' | 'scene' | 'session';
  request?: { command: AnyCommand; dice?: HandDice; force?: boolean };
}

export type StateAt = AnyStateAt<TableView>;

export type Preview = RollsPreview | CorrectionPreview;
