import { createContext, use, type Context } from 'react';
import type { StateAt } from '../../shared/game/client.ts';
import type { Viewer } from '../../shared/engine/client.ts';
import type { Access, CharacterView, Connection, Snapshot, TableView } from '../connection/index.ts';
import type { Sends } from './sends.ts';

/** What the screens use of a connection, so that a moment of the past can stand in for one. */
export type TableConnection = Pick<
  Connection,
  'getSnapshot' | 'subscribe' | 'send' | 'preview' | 'signal' | 'onSignal' | 'loadOlder'
>;

/** Who is looking, and how. It changes rarely, so every feed entry can afford to read it. */
export interface Seat {
  /** While the GM views as a player, these three are a spectator's. */
  connection: TableConnection;
  access: Access;
  you: Viewer;
  sends: Sends;
  isGm: boolean;
  /** False for a spectator, and for everyone in a replay. */
  canAct: boolean;
  /** Shows the table as it stood at an entry, or with null as it is. */
  setReplay: (replay: StateAt | null) => void;
  viewAsPlayer: boolean;
  /** Rejects with an `ApiError`. */
  setViewAsPlayer: (on: boolean) => Promise<void>;
}

export interface Table extends Seat {
  /** What to draw: the replay's state if there is one, or else the live one. */
  state: TableView;
  replay: StateAt | null;
  /** Whether this viewer can send commands for a character just now. */
  plays: (characterId: string) => boolean;
}

/** Who everyone is, by id, without how they are doing. */
export type Cast = Record<string, Pick<CharacterView, 'id' | 'name' | 'kind' | 'portrait'>>;

/** What the story's entries show of the table. Few entries change it, so that the old ones can be left as they are. */
export interface Steady {
  cast: Cast;
  notes: TableView['notes'];
  /** As they are now, even in a replay. */
  stars: TableView['stars'];
}

export const SeatContext = createContext<Seat | null>(null);
export const TableContext = createContext<Table | null>(null);
export const SteadyContext = createContext<Steady | null>(null);
export const LiveContext = createContext<Snapshot | null>(null);

function useProvided<Value>(context: Context<Value | null>): Value {
  const value = use(context);
  if (!value) throw new Error('This component belongs inside a TableProvider.');
  return value;
}

export const useSeat = () => useProvided(SeatContext);
export const useSteady = () => useProvided(SteadyContext);
export const useTable = () => useProvided(TableContext);
/** The present, with its seq, entries, presence and status, whatever is being replayed. It changes with every entry. */
export const useLive = () => useProvided(LiveContext);
