import type { Screens } from '../../table/index.ts';
import { usualPart } from '../../ui/index.ts';
import { isInFight } from '../common/waiting.ts';

export const screens: Screens = {
  commands: {
    Aid: {
      label: 'Aid',
      icon: 'people',
      who: 'actor',
      dialog: { title: ' aids', brief: true },
      offered: { moreActions: { order: 10 } },
      first: ({ state, character }) => ({
        targetId: '',
        check: isInFight(state, character.id) ? 'attack' : 'search',
      }),
      Form: usualPart(async () => (await import('./AidForm.tsx')).AidForm),
    },
  },
};
