import type { CharacterView } from '../../../shared/game/client.ts';
import { useTable, type Screens } from '../../table/index.ts';
import { lazyPart } from '../../ui/index.ts';

const PlayersStage = lazyPart(async () => (await import('./stage/Stage.tsx')).PlayersStage);
const MoveTo = lazyPart(async () => (await import('./stage/MoveTo.tsx')).MoveTo);
const MoveForm = lazyPart(async () => (await import('./forms/MoveForm.tsx')).MoveForm);
const AreaPicker = lazyPart(async () => (await import('./forms/AreaPicker.tsx')).AreaPicker);

function Stage() {
  const { state, isGm } = useTable();
  return state.map && !isGm && <PlayersStage map={state.map} />;
}

function Pressed({ character }: { character: CharacterView }) {
  return useTable().canAct && character.at && <MoveTo character={character} />;
}

export const screens: Screens = {
  commands: {
    Move: {
      label: 'Move',
      icon: 'move',
      who: 'actor',
      dialog: { title: ' moves', brief: true },
      offered: { moreActions: ({ character }) => character.at && { order: 1 } },
      first: ({ character }) => ({ to: character.at ?? { x: 0, y: 0 } }),
      Form: (draft) => <MoveForm {...draft} />,
    },
  },
  places: { stage: Stage, pressed: Pressed, area: AreaPicker },
};
