import { useState } from 'react';
import { SheetDialog } from '../../sheet/SheetDialog.tsx';
import { useTable } from '../../table/context.ts';
import { SendRefusal } from '../../table/SendRefusal.tsx';
import { useCommand } from '../../table/useCommand.ts';
import { Button } from '../../ui/Button.tsx';
import { Menu } from '../../ui/Menu.tsx';
import { Refusal } from '../../ui/Notice.tsx';
import { useTask } from '../../ui/useTask.ts';
import { useOrderDialog } from '../orders/useOrderDialog.tsx';
import { ShelfDialog } from './ShelfDialog.tsx';

interface SceneBarProps {
  selected: string[];
  onAdded: (characterIds: string[]) => void;
}

export function SceneBar(props: SceneBarProps) {
  const { state, canAct } = useTable();
  return (
    <div className="row desk-head">
      <h2 className="grow">Scene {state.scene}</h2>
      {canAct && <SceneControls {...props} />}
    </div>
  );
}

function SceneControls({ selected, onAdded }: SceneBarProps) {
  const { state, setViewAsPlayer } = useTable();
  const { open, dialog } = useOrderDialog();
  const sender = useCommand();
  const viewing = useTask();
  const [adding, setAdding] = useState<'shelf' | 'npc' | 'hero'>();
  const close = () => setAdding(undefined);
  const { combat, turn, homemade } = state;
  // With everyone down there is no turn to end, and the dying still need the rounds to pass.
  const fallen = turn?.acting.length === 0 ? combat?.order[0] : undefined;
  const fighters = selected.length > 1 ? selected : undefined;

  return (
    <>
      {fallen && (
        <Button
          small
          variant="primary"
          pending={sender.pending}
          onClick={() => void sender.send({ type: 'EndTurn', characterId: fallen }, { force: true })}
        >
          Next round
        </Button>
      )}
      <Button
        small
        icon="sword"
        onClick={() => open(combat ? { type: 'EndCombat' } : { type: 'StartCombat', characterIds: fighters })}
      >
        {combat ? 'End fight' : 'Start fight'}
      </Button>
      <Button small icon="flag" onClick={() => open({ type: 'EndScene' })}>
        End scene
      </Button>
      <Menu
        small
        icon="plus"
        label="Add"
        items={[
          { label: 'NPCs from the shelf…', icon: 'book', onSelect: () => setAdding('shelf') },
          { label: 'NPCs from a sheet…', icon: 'pencil', onSelect: () => setAdding('npc') },
          { label: 'A hero…', icon: 'people', onSelect: () => setAdding('hero') },
          {
            label: 'A home-made power…',
            icon: 'spark',
            onSelect: () => open({ type: 'DefinePower', name: '', text: '' }),
          },
          ...homemade.map(({ id, ...power }) => ({
            label: `Redefine ${power.name}…`,
            onSelect: () => open({ type: 'DefinePower', ...power }),
          })),
        ]}
      >
        Add
      </Menu>
      <Button
        small
        className="desk-peek"
        icon="eye"
        pending={viewing.pending}
        onClick={() => void viewing.run(() => setViewAsPlayer(true))}
      >
        View as a player
      </Button>
      <SendRefusal sender={sender} />
      <Refusal message={viewing.refusal} />
      {dialog}
      {adding === 'shelf' && <ShelfDialog onAdded={onAdded} onClose={close} />}
      {(adding === 'npc' || adding === 'hero') && (
        <SheetDialog
          title={adding === 'npc' ? 'New NPCs' : 'A new hero'}
          command={{ type: 'CreateCharacter', sheet: { name: '', kind: adding, levels: { warrior: 1 } } }}
          onClose={close}
        />
      )}
    </>
  );
}
