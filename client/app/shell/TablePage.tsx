import { memo, useEffect, useState } from 'react';
import { DELETED_REASON, RESTORED_REASON } from '../../../shared/engine/client.ts';
import { keepToken } from '../../browser/address.ts';
import { forgetVisit, rememberVisit } from '../../browser/visits.ts';
import type { Access, Snapshot } from '../../connection/index.ts';
import { TableProvider, useConnection, useSeat } from '../../table/index.ts';
import { lazyPart, Part, Progress, startOpening, useHasLasted } from '../../ui/index.ts';
import { ErrorPage, Reloading } from '../../ui/page/ErrorPages.tsx';
import { NoticePage } from '../../ui/page/NoticePage.tsx';
import { OwnHeroes } from '../party/OwnHeroes.tsx';
import { PLAYER_SCREENS } from './playerScreens.ts';
import { Shell } from './Shell.tsx';

const Join = lazyPart(async () => (await import('../../features/invite/Join.tsx')).Join);
const GmShell = lazyPart(async () => (await import('./GmShell.tsx')).GmShell);
const DamagedTable = lazyPart(async () => (await import('./DamagedTable.tsx')).DamagedTable);

/** Keeps the first page's list and this tab's history true to the seat, whose link the GM may reset. */
function useRemembered(snapshot: Snapshot | undefined) {
  const { access, you, state, ended } = snapshot ?? {};
  const role = you?.role;
  const { name: tableName, origin } = state ?? {};
  const seatName = you?.role === 'player' ? state?.seats[you.seatId]?.name : undefined;
  const gone = ended?.why === 'unknownLink';
  useEffect(() => {
    if (access && gone) forgetVisit(access);
    if (!access || !role || tableName === undefined || gone) return;
    rememberVisit({ tableId: access.tableId, token: access.token, role, tableName, origin, seatName });
    keepToken(access.token);
  }, [access, role, tableName, origin, seatName, gone]);
}

const WHY_LEFT = {
  gm: 'The GM link was reset from another window, or the table has been deleted.',
  player:
    'The GM has removed this seat or reset its link, or the table has been deleted. If the game goes on, ask them for a new link.',
  spectator:
    'The GM has reset the spectator link, or the table has been deleted. If the game goes on, ask them for the new link.',
};

export function TablePage({ access }: { access: Access }) {
  const own = useConnection(access);
  const { ended, state, you } = own?.snapshot ?? {};
  useRemembered(own?.snapshot);

  if (ended?.why === 'needsSeat') return <Join invite={access} />;
  if (ended?.why === 'protocolVersion') return <Reloading title="Retcon has been updated" />;
  if (ended?.reason === DELETED_REASON) {
    return (
      <ErrorPage title="This table has been deleted">
        The GM has deleted {state?.name ?? 'it'}, with its story and all of its links.
      </ErrorPage>
    );
  }
  if (ended?.reason === RESTORED_REASON)
    return <ErrorPage title="This table has new links">{RESTORED_REASON}</ErrorPage>;
  if (ended && you) return <ErrorPage title="You have left the table">{WHY_LEFT[you.role]}</ErrorPage>;
  if (ended) {
    return (
      <ErrorPage title="This link opens no table">
        The table may have been deleted. If the game goes on, the link was cut short when it was copied, or
        the GM has replaced it: ask them for it again.
      </ErrorPage>
    );
  }
  if (own?.snapshot.damaged) {
    return (
      <Part>
        <DamagedTable own={own} />
      </Part>
    );
  }
  if (!own || !state) return own?.snapshot.access.shown ? <Delayed access={access} /> : <Connecting />;
  return (
    <TableProvider own={own}>
      <FreshShell />
    </TableProvider>
  );
}

/** Nothing that was open in the GM's view is left on screen in the players'. */
const FreshShell = memo(function FreshShell() {
  const { isGm, viewAsPlayer } = useSeat();
  useState(() => startOpening('table'));
  return (
    <Part key={String(viewAsPlayer)}>
      {isGm ? <GmShell /> : <Shell screens={PLAYER_SCREENS} own={<OwnHeroes />} />}
    </Part>
  );
});

/** Where the log does not say how the table stood that long ago. */
function Delayed({ access }: { access: Access }) {
  return (
    useHasLasted(true) && (
      <NoticePage title="Waiting for the video">
        <Progress label="Waiting" />
        <p className="story">This link is delayed. The table shows within {access.delay} seconds.</p>
      </NoticePage>
    )
  );
}

function Connecting() {
  return (
    useHasLasted(true) && (
      <NoticePage title="Finding the table">
        <Progress label="Connecting" />
        <p className="story">
          This page keeps trying by itself. If it stays, check your network, and that the host’s server is
          running.
        </p>
      </NoticePage>
    )
  );
}
