import type { Screens } from '../../table/index.ts';
import { usualPart } from '../../ui/index.ts';

export const screens: Screens = {
  commands: {
    MaintainPower: {
      label: 'Keep it up',
      who: 'actor',
      dialog: { title: ' rolls', brief: true },
      Form: usualPart(async () => (await import('./UpkeepForms.tsx')).MaintainForm),
    },
    ResistPower: {
      label: 'Roll the save',
      who: 'actor',
      dialog: { title: ' rolls', brief: true },
      Form: usualPart(async () => (await import('./UpkeepForms.tsx')).ResistForm),
    },
  },
};
