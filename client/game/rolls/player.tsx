import { checkName } from '../../../shared/game/client.ts';
import type { Screens } from '../../table/index.ts';
import { usualPart } from '../../ui/index.ts';

export const screens: Screens = {
  commands: {
    RollCheck: {
      label: 'Save or check',
      icon: 'die',
      who: 'actor',
      dialog: { title: ' rolls', brief: true, tall: true },
      offered: { actions: { order: 30 } },
      first: () => ({ check: 'fortitude' }),
      Form: usualPart(async () => (await import('./CheckForms.tsx')).CheckForm),
      describe: ({ check }) => `Roll ${checkName(check)}`,
    },
    AnswerCheck: {
      label: 'Roll',
      icon: 'die',
      who: 'actor',
      dialog: { title: ' rolls', brief: true },

      Form: usualPart(async () => (await import('./CheckForms.tsx')).AnswerForm),
    },
    DismissCheck: { label: 'Leave it unrolled', who: 'actor', dialog: { title: '’s check', brief: true } },
  },
};
