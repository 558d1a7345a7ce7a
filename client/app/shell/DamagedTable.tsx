import { useState } from 'react';
import { getState, getTableInfo, type Access } from '../../connection/index.ts';
import { ForkDialog } from '../../features/timeline/ForkDialog.tsx';
import { Download } from '../../table/controls/DownloadButtons.tsx';
import { downloadFullLog, TableProvider, useReading, type Connected } from '../../table/index.ts';
import { Button, Progress } from '../../ui/index.ts';
import { NoticePage } from '../../ui/page/NoticePage.tsx';
import { Records } from '../settings/Records.tsx';
import '../../ui/page/settings.css';

async function readLastGood(access: Access) {
  const { role, damage } = await getTableInfo(access);
  // With its very first entry damaged, a table has no state.
  const good = damage?.lastGood === 0 ? undefined : await getState(access);
  return { isGm: role === 'gm', damage, good };
}

/** In place of a table whose log cannot be read: why, and what can be saved of it. */
export function DamagedTable({ own: { connection, snapshot } }: { own: Connected }) {
  const { value, error } = useReading(snapshot.access, readLastGood, 0);
  const [forking, setForking] = useState(false);
  const { isGm, damage, good } = value ?? {};
  const you = { role: isGm ? 'gm' : 'spectator' } as const;

  return (
    <NoticePage title="This table is damaged">
      {!value && !error && <Progress label="Finding its last good entry" />}
      <p className="story">{damage?.message ?? error}</p>
      <p className="story">
        The host can restore it from a backup, and this page then opens it by itself.
        {value && !isGm && ' Tell your GM.'}
      </p>
      {good && (
        <TableProvider own={{ connection, snapshot: { ...snapshot, you, seq: good.seq, state: good.state } }}>
          {isGm ? (
            <>
              <Button variant="primary" icon="fork" onClick={() => setForking(true)}>
                Play on from #{good.seq} in a fork
              </Button>
              {forking && <ForkDialog at={good.seq} onClose={() => setForking(false)} />}
              <Records />
            </>
          ) : (
            <Download label="Full log" save={downloadFullLog} />
          )}
        </TableProvider>
      )}
    </NoticePage>
  );
}
