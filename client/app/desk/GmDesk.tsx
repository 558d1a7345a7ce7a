import { NewAddress } from '../../features/invite/NewAddress.tsx';
import { SessionOffer } from '../../game/campaign/SessionOffer.tsx';
import { Place, useTable } from '../../table/index.ts';
import { Empty } from '../../ui/index.ts';
import { Presence } from '../party/Presence.tsx';
import { KeepLink } from './KeepLink.tsx';
import { Roster } from './Roster.tsx';
import { SceneBar } from './SceneBar.tsx';
import { SelectionBar } from './SelectionBar.tsx';
import { useSelection } from './useSelection.ts';
import './GmDesk.css';

/** The whole table at a glance, and what the GM does to several characters at once. */
export function GmDesk() {
  const { state, canAct } = useTable();
  const [selected, setTicked] = useSelection();
  const anyone = Object.keys(state.characters).length > 0;

  return (
    <>
      {canAct && <SessionOffer />}
      <div className="desk stack panel">
        <SceneBar selected={selected} onSelect={setTicked} />
        {canAct && <NewAddress />}
        {canAct && <KeepLink />}
        {!state.map && <Presence />}
        {anyone ? (
          <Roster selected={selected} onSelect={setTicked} />
        ) : (
          <Empty title="The stage is empty">
            Invite your players to make their heroes, and add some NPCs.
          </Empty>
        )}
        {anyone && canAct && <SelectionBar selected={selected} onClear={() => setTicked([])} />}
      </div>
      <Place name="desk" />
    </>
  );
}
