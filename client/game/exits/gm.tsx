import type { Screens } from '../../table/index.ts';

export const screens: Screens = { commands: { AllowExit: { label: 'Let them go', who: 'one' } } };
