import { useEffect, useState } from 'react';
import { makeLink, type Access, type Snapshot } from '../connection/index.ts';
import { forgetVisit, rememberVisit } from '../home/visits.ts';
import { Join } from '../invite/Join.tsx';
import { useTable } from '../table/context.ts';
import { TableProvider } from '../table/TableProvider.tsx';
import { useConnection } from '../table/useConnection.ts';
import { Progress } from '../ui/Progress.tsx';
import { Doorway } from './Doorway.tsx';
import { Shell } from './Shell.tsx';
import { DeadEnd, NeedsReload } from './Trouble.tsx';

/** Longer than this, and the wait is worth a word. */
const PATIENCE_MS = 600;

/** Keeps the first page's list and the address bar true to the seat, whose link the GM may reset. */
function useRemembered(snapshot: Snapshot | undefined) {
  const { access, you, state, ended } = snapshot ?? {};
  const role = you?.role;
  const tableName = state?.name;
  const seatName = you?.role === 'player' ? state?.seats[you.seatId]?.name : undefined;
  const gone = ended?.why === 'unknownLink';
  useEffect(() => {
    if (access && gone) forgetVisit(access);
    if (!access || !role || tableName === undefined || gone) return;
    rememberVisit({ tableId: access.tableId, token: access.token, role, tableName, seatName });
    history.replaceState(null, '', makeLink(access));
  }, [access, role, tableName, seatName, gone]);
}

export function TablePage({ access }: { access: Access }) {
  const own = useConnection(access);
  const { ended, state, you } = own?.snapshot ?? {};
  useRemembered(own?.snapshot);

  if (ended?.why === 'needsSeat') return <Join invite={access} />;
  if (ended?.why === 'protocolVersion') return <NeedsReload title="Retcon has been updated" />;
  if (ended && state) {
    return (
      <DeadEnd title="You have left the table">
        {you?.role === 'gm'
          ? 'The table was deleted, or the GM link was reset from another window.'
          : 'The GM has removed this seat, reset its link, or deleted the table. Ask them for a new link.'}
      </DeadEnd>
    );
  }
  if (ended) {
    return (
      <DeadEnd title="This link opens no table">
        It may have been cut short when it was copied, or the GM may have replaced it. Ask them for the link
        again.
      </DeadEnd>
    );
  }
  if (!own || !state) return <Connecting />;
  return (
    <TableProvider own={own}>
      <FreshShell />
    </TableProvider>
  );
}

/** Nothing that was open in the GM's view is left on screen in the players'. */
function FreshShell() {
  return <Shell key={String(useTable().viewAsPlayer)} />;
}

function Connecting() {
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    waited && (
      <Doorway title="Finding the table">
        <Progress label="Connecting" />
        <p className="story">
          This page keeps trying by itself. If it stays, check your network, and that the host’s server is
          running.
        </p>
      </Doorway>
    )
  );
}
