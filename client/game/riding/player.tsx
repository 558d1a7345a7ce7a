import type { Screens } from '../../table/index.ts';

export const screens: Screens = {
  commands: { Ride: { label: 'Ride', who: 'actor' }, Dismount: { label: 'Dismount', who: 'actor' } },
};
