import { useCallback, useMemo, useState, type ReactNode } from 'react';
import type { StateAt } from '../../shared/game/client.ts';
import { sameJson } from '../../shared/json.ts';
import { memoized } from '../../shared/memoized.ts';
import { useObserved } from '../browser/observable.ts';
import { useUnsavedWork } from '../browser/unsaved.ts';
import type { Access, TableView } from '../connection/index.ts';
import { FormNoticeContext } from '../ui/index.ts';
import {
  LiveContext,
  SeatContext,
  SteadyContext,
  TableContext,
  type Cast,
  type Seat,
  type Steady,
} from './context.ts';
import { trackSends } from './sends.ts';
import { inStoryOrder } from './sorting.ts';
import { WaitingNotice } from './UnfinishedSends.tsx';
import type { Connected } from './useConnection.ts';
import { PictureSource } from './usePicture.ts';
import { usePlayersView } from './usePlayersView.ts';

const WAITING_NOTICE = <WaitingNotice />;

const castOf = memoized((characters: TableView['characters']): Cast[string][] =>
  Object.values(characters).map(({ id, name, kind, portrait }) => ({ id, name, kind, portrait })),
);

function useSteadyOf(state: TableView | null, stars: Steady['stars']): Steady {
  const now = state ? castOf(state.characters) : [];
  const [everyone, setEveryone] = useState(now);
  if (!sameJson(everyone, now)) setEveryone(now);
  const cast = useMemo(() => Object.fromEntries(everyone.map((each) => [each.id, each])), [everyone]);
  const notes = state?.notes;
  return useMemo(() => ({ cast, notes: notes ?? {}, stars }), [cast, notes, stars]);
}

/** Shows nothing until `own` has been welcomed. */
export function TableProvider({ own, children }: { own: Connected; children: ReactNode }) {
  const [playersView, showPlayersView] = usePlayersView(own.snapshot.access);
  const { connection, snapshot: live } = playersView ?? own;
  const { access, you } = live;
  const viewAsPlayer = playersView !== undefined;
  const sends = useMemo(() => trackSends(own.connection), [own.connection]);
  useUnsavedWork(useObserved(sends.all).length > 0);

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
        sends,
        isGm: you.role === 'gm',
        canAct: isLive && you.role !== 'spectator',
        setReplay,
        viewAsPlayer,
        setViewAsPlayer: async (on) => {
          await showPlayersView(on);
          setReplayed(undefined);
        },
      },
    [connection, access, you, sends, isLive, setReplay, viewAsPlayer, showPlayersView],
  );

  const view = replay?.state ?? live.state;
  const state = useMemo(() => view && inStoryOrder(view), [view]);
  const pictureSource = useMemo(() => ({ access, at: replay?.seq }), [access, replay?.seq]);
  const table = useMemo(() => {
    if (!seat || !state) return null;
    const heroes = seat.you.role === 'player' ? state.seats[seat.you.seatId]?.characterIds : undefined;
    const plays = (id: string) => seat.canAct && (seat.isGm || heroes?.includes(id) === true);
    return { state, replay, plays, ...seat };
  }, [seat, state, replay]);
  const steady = useSteadyOf(state, live.state?.stars);
  if (!table) return null;

  return (
    <SeatContext value={seat}>
      <SteadyContext value={steady}>
        <TableContext value={table}>
          <LiveContext value={live}>
            <PictureSource value={pictureSource}>
              <FormNoticeContext value={viewAsPlayer ? null : WAITING_NOTICE}>{children}</FormNoticeContext>
            </PictureSource>
          </LiveContext>
        </TableContext>
      </SteadyContext>
    </SeatContext>
  );
}
