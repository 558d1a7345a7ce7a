import { use } from 'react';
import type { Ack } from '../../connection/outbox.ts';
import { BuilderDialog } from '../../game/characters/builder/BuilderDialog.tsx';
import { ShelfDialog } from '../../game/characters/ShelfDialog.tsx';
import { OfferButtons, useOffers } from '../../game/common/controls/useOffers.tsx';
import { useOpenForm } from '../../game/common/controls/useOpenForm.tsx';
import { SheetDialog } from '../../game/common/sheet/SheetDialog.tsx';
import { HomemadeDialog } from '../../game/powers/HomemadeDialog.tsx';
import { sceneTitle, ScreensContext, SendRefusal, usePicture, useTable } from '../../table/index.ts';
import { Button, IconButton, Menu, RefusalNotice, useOpenDialog, useTask } from '../../ui/index.ts';

const NEXT_ROUND = { label: 'Next round', icon: undefined, className: 'primary', atOnce: true, force: true };

interface SceneBarProps {
  selected: string[];
  onSelect: (characterIds: string[]) => void;
}

export function SceneBar(props: SceneBarProps) {
  const { state, canAct } = useTable();
  const open = useOpenForm();
  const picture = usePicture(state.scenePicture);
  return (
    <div className="row desk-head">
      <div className="line grow desk-scene">
        {picture && <img src={picture} alt="" />}
        <h2>{sceneTitle(state)}</h2>
        {canAct && (
          <IconButton
            small
            icon="picture"
            label="Name the scene, or show a picture"
            onClick={() => open({ type: 'SetScene' })}
          />
        )}
      </div>
      {canAct && <SceneControls {...props} />}
    </div>
  );
}

function SceneControls({ selected, onSelect }: SceneBarProps) {
  const { state, connection, setViewAsPlayer } = useTable();
  const openDialog = useOpenDialog();
  // The ticks go once a command has used them.
  const { one, all, sender } = useOffers(selected, (command) => 'characterIds' in command && onSelect([]));
  const shelves = use(ScreensContext).flatMap(({ shelf }) => shelf ?? []);
  const viewing = useTask();
  const { combat, turn, homemade } = state;
  // With everyone down there is no turn to end, and the dying still need the rounds to pass.
  const fallen = turn?.acting.length === 0 ? combat?.order[0] : undefined;

  /** New NPCs are hidden, and ticked so that one press reveals them. */
  function tickAdded({ seq }: Ack) {
    const { entries, state: now } = connection.getSnapshot();
    const added = entries.find((entry) => entry.seq === seq)?.characterIds ?? [];
    onSelect(added.filter((id) => now?.hidden.includes(id)));
  }

  const addFromSheet = () =>
    openDialog((close) => (
      <SheetDialog
        title="New NPCs"
        command={{ type: 'CreateCharacter', sheet: { name: '', kind: 'npc', levels: { warrior: 1 } } }}
        onSent={tickAdded}
        onClose={close}
      />
    ));

  return (
    <>
      <div className="row desk-controls">
        {fallen && (
          <OfferButtons choices={[one('EndTurn', { ...NEXT_ROUND, with: { characterId: fallen } })]} />
        )}
        <OfferButtons choices={all('scene')} />
        <Menu
          small
          icon="plus"
          label="Add"
          items={[
            {
              label: 'NPCs from the shelf…',
              icon: 'book',
              onSelect: () => openDialog((close) => <ShelfDialog onSent={tickAdded} onClose={close} />),
            },
            { label: 'NPCs from a sheet…', icon: 'pencil', onSelect: addFromSheet },
            ...shelves.map(({ type }) => ({
              label: `A ${type}…`,
              icon: 'flag' as const,
              onSelect: () =>
                openDialog((close) => <ShelfDialog type={type} onSent={tickAdded} onClose={close} />),
            })),
            {
              label: 'A hero…',
              icon: 'people',
              onSelect: () => openDialog((close) => <BuilderDialog onClose={close} />),
            },
            one('DefinePower', { label: 'A home-made power' }),
            homemade.length > 0 && {
              label: 'Change a home-made power…',
              icon: 'settings',
              onSelect: () => openDialog((close) => <HomemadeDialog onClose={close} />),
            },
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
      </div>
      <SendRefusal sender={sender} />
      <RefusalNotice message={viewing.refusal} />
    </>
  );
}
