import type { Screens } from '../../table/index.ts';
import { Clouds } from './Clouds.tsx';

export const screens: Screens = {
  commands: { ClearCloud: { label: 'Clear it away', amend: false } },
  places: { desk: Clouds },
};
