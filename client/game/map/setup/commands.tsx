import type { Draft, Screens } from '../../../table/index.ts';
import { CommandForm } from '../../common/forms/index.ts';
import { BLANK_MAP, MapFields } from '../../common/ground/index.ts';

function MapForm({ state, command, change }: Draft<'SetMap'>) {
  return (
    <CommandForm verb={state.map ? 'Change the map' : 'Show the map'}>
      <MapFields value={command} onChange={change} />
    </CommandForm>
  );
}

export const SETUP_COMMANDS: Screens['commands'] = {
  SetMap: {
    label: 'Set the map',
    dialog: { title: () => 'The map', wide: true },
    offered: {
      // Once there is a map, its own menu changes it.
      scene: ({ state }) =>
        !state.map && [
          { order: 20, label: 'Blank map', icon: 'grid', atOnce: true },
          // Most pictures have a grid of their own.
          { order: 21, label: 'Picture map', icon: 'picture', with: { grid: undefined } },
        ],
    },
    first: () => ({ ...BLANK_MAP, place: true }),
    Form: MapForm,
    isWideToAmend: true,
  },
  RemoveMap: {
    label: 'Remove the map',
    danger: true,
    about: 'Its sketches go with it, and where everyone stands. Undo brings it all back.',
    amend: false,
  },
};
