import type { Screens } from '../../table/index.ts';
import { usualPart } from '../../ui/index.ts';
import { isInFight } from '../common/waiting.ts';

export const screens: Screens = {
  commands: {
    Delay: {
      label: 'Delay',
      icon: 'clock',
      who: 'actor',
      dialog: { title: ' delays', brief: true },
      offered: { moreActions: ({ state, character }) => isInFight(state, character.id) && { order: 50 } },
      first: () => ({ afterId: '' }),
      Form: usualPart(async () => (await import('./DelayForm.tsx')).DelayForm),
    },
  },
};
