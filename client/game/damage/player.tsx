import { mayTry } from '../../../shared/game/client.ts';
import type { Screens } from '../../table/index.ts';
import { usualPart } from '../../ui/index.ts';

export const screens: Screens = {
  commands: {
    FirstAid: {
      label: 'First aid',
      icon: 'plus',
      who: 'actor',
      dialog: { title: ' gives first aid', brief: true },
      offered: { moreActions: ({ character }) => mayTry(character, 'medicine') && { order: 70 } },
      first: ({ character }) => ({ targetId: '', approach: character.at && true }),
      Form: usualPart(async () => (await import('./FirstAidForm.tsx')).FirstAidForm),
    },
  },
};
