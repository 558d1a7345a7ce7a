import type { Screens } from '../../table/index.ts';

export const screens: Screens = {
  commands: {
    SetMap: { label: 'Set the map' },
    RemoveMap: { label: 'Remove the map' },
    PlaceToken: { label: 'Place', who: 'one' },
    PlaceTokens: { label: 'Place' },
    DrawOnMap: { label: 'Draw' },
    EraseFromMap: { label: 'Erase' },
  },
};
