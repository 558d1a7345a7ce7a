import type { Screens } from '../../table/index.ts';
import { DeskGear } from './DeskGear.tsx';

export const screens: Screens = {
  commands: { ClearCloud: { label: 'Clear it away', amend: false } },
  places: { desk: DeskGear },
};
