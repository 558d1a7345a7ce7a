import type { Encounter } from '../../../shared/game/topics/encounters/state.ts';
import { SendRefusal, useTable } from '../../table/index.ts';
import { Button, Menu, useOpenDialog } from '../../ui/index.ts';
import { useOffers } from '../common/controls/useOffers.tsx';
import { EncounterDialog } from './EncounterDialog.tsx';
import { describeMembers } from './members.ts';
import './Encounters.css';

/** What the GM has waiting off stage. */
export function Encounters() {
  const { state, canAct } = useTable();
  const openDialog = useOpenDialog();
  const { encounters } = state;
  if (!canAct && encounters.length === 0) return null;
  return (
    <section className="encounters stack panel" aria-label="Encounters">
      <div className="row">
        <h2 className="title grow">Encounters</h2>
        {canAct && (
          <Button
            small
            icon="plus"
            onClick={() => openDialog((close) => <EncounterDialog onClose={close} />)}
          >
            Prepare one
          </Button>
        )}
      </div>
      {encounters.length === 0 ? (
        <p className="hint">Gather foes off stage, and bring them on with one press.</p>
      ) : (
        <ul>
          {encounters.map((encounter) => (
            <li key={encounter.id} className="row" aria-label={encounter.name}>
              <div className="encounter-words">
                <b className="story">{encounter.name}</b>
                <p className="hint">
                  {describeMembers(encounter.members)}
                  {encounter.map && ', with a map'}
                </p>
              </div>
              {canAct && <EncounterControls encounter={encounter} />}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function EncounterControls({ encounter }: { encounter: Encounter }) {
  const { state } = useTable();
  const openDialog = useOpenDialog();
  const { one, sender } = useOffers([]);
  const { id: encounterId, name } = encounter;
  const verb = state.combat ? 'Send into the fight' : 'Bring on and fight';
  return (
    <>
      <Button
        small
        icon="sword"
        aria-label={`${verb}: ${name}`}
        pending={sender.pending}
        onClick={() => void sender.send({ type: 'BringOn', encounterId, fight: true })}
      >
        {verb}
      </Button>
      <Menu
        small
        label={`More for ${name}`}
        items={[
          one('BringOn', {
            label: 'Bring on another way',
            icon: 'people',
            with: { encounterId, fight: true },
          }),
          {
            label: 'Edit…',
            icon: 'pencil',
            onSelect: () => openDialog((close) => <EncounterDialog encounter={encounter} onClose={close} />),
          },
          one('DiscardEncounter', {
            label: 'Throw away',
            icon: 'trash',
            with: { encounterId },
            atOnce: true,
          }),
        ]}
      />
      <SendRefusal sender={sender} />
    </>
  );
}
