import type { Screens } from '../../table/index.ts';

export const screens: Screens = {
  commands: { Move: { label: 'Move', who: 'actor' } },
};
