import type { CharacterView } from '../../../shared/game/client.ts';
import { SendRefusal, useCommand, useTable, type Screens } from '../../table/index.ts';
import { Button, lazyPart } from '../../ui/index.ts';
import { SETUP_COMMANDS } from './setup/commands.tsx';

const GmStage = lazyPart(async () => (await import('./tools/GmStage.tsx')).GmStage);
const PlaceForm = lazyPart(async () => (await import('./forms/gmForms.tsx')).PlaceForm);
const DrawForm = lazyPart(async () => (await import('./forms/gmForms.tsx')).DrawForm);
const EraseForm = lazyPart(async () => (await import('./forms/gmForms.tsx')).EraseForm);
const Layout = lazyPart(async () => (await import('./forms/Layout.tsx')).Layout);

function Stage() {
  const { state, isGm } = useTable();
  return state.map && isGm && <GmStage map={state.map} />;
}

function OnOrOff({ character: { id: characterId, at } }: { character: CharacterView }) {
  const { state, isGm, canAct } = useTable();
  const sender = useCommand();
  if (!state.map || !isGm || !canAct) return null;
  return (
    <>
      <Button
        small
        pending={sender.pending}
        onClick={() =>
          void sender.send(
            at
              ? { type: 'PlaceToken', characterId, at: null }
              : { type: 'PlaceTokens', tokens: [{ characterId }] },
          )
        }
      >
        {at ? 'Take off the map' : 'Put on the map'}
      </Button>
      <SendRefusal sender={sender} />
    </>
  );
}

export const screens: Screens = {
  commands: {
    ...SETUP_COMMANDS,
    PlaceToken: {
      label: 'Place on the map',
      icon: 'move',
      who: 'one',
      dialog: { title: '’s place', brief: true },
      offered: { gmTools: ({ state }) => state.map !== null && { order: 15 } },
      first: ({ character }) => ({ at: character.at ?? null }),
      edits: true,
      Form: (draft) => <PlaceForm {...draft} />,
    },
    PlaceTokens: { label: 'Place on the map', amend: false },
    DrawOnMap: {
      label: 'Draw',
      dialog: { title: () => 'Label the map' },
      Form: (draft) => <DrawForm {...draft} />,
    },
    EraseFromMap: {
      label: 'Erase sketches',
      danger: true,
      Form: (draft) => <EraseForm {...draft} />,
    },
  },
  places: { stage: Stage, pressed: OnOrOff, layout: Layout },
};
