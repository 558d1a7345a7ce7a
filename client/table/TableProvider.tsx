import { useCallback, useMemo, useState, type ReactNode } from 'react';
import type { StateAt } from '../../shared/protocol/http.ts';
import { getLinks, type Access } from '../connection/index.ts';
import { SeatContext, TableContext, type Seat } from './context.ts';
import { inStoryOrder } from './order.ts';
import { useConnection, type Connected } from './useConnection.ts';

/** Shows nothing until `own` has been welcomed. */
export function TableProvider({ own, children }: { own: Connected; children: ReactNode }) {
  const [spectatorAccess, setSpectatorAccess] = useState<Access | null>(null);
  const spectator = useConnection(spectatorAccess);
  const { connection, snapshot: live } = spectator?.snapshot.state ? spectator : own;
  const { access, you } = live;
  const ownAccess = own.snapshot.access;
  const viewAsPlayer = connection !== own.connection;

  // A replay fetched as the GM must never show in the players' view, however late it arrives.
  const [replayed, setReplayed] = useState<{ as: Access; replay: StateAt | null }>();
  const replay = replayed?.as === access ? replayed.replay : null;
  const setReplay = useCallback(
    (next: StateAt | null) => setReplayed({ as: access, replay: next }),
    [access],
  );
  const isLive = !replay;

  const seat = useMemo(
    (): Seat | null =>
      you && {
        connection,
        access,
        you,
        isGm: you.role === 'gm',
        canAct: isLive && you.role !== 'spectator',
        setReplay,
        viewAsPlayer,
        setViewAsPlayer: async (on) => {
          setSpectatorAccess(on ? { ...ownAccess, token: (await getLinks(ownAccess)).spectator } : null);
          setReplayed(undefined);
        },
      },
    [connection, access, you, isLive, setReplay, viewAsPlayer, ownAccess],
  );

  const view = replay?.state ?? live.state;
  const state = useMemo(() => view && inStoryOrder(view), [view]);
  if (!seat || !state) return null;
  const heroes = seat.you.role === 'player' ? state.seats[seat.you.seatId]?.characterIds : undefined;
  const plays = (id: string) => seat.canAct && (seat.isGm || heroes?.includes(id) === true);

  return (
    <SeatContext value={seat}>
      <TableContext value={{ ...seat, state, replay, live, plays }}>{children}</TableContext>
    </SeatContext>
  );
}
