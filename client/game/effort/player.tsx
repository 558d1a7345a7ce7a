import { hasCondition } from '../../../shared/game/client.ts';
import type { Screens } from '../../table/index.ts';
import { lazyPart } from '../../ui/index.ts';
import { isMinionOrBeast } from '../common/helpless.ts';

export const screens: Screens = {
  commands: {
    ExtraEffort: {
      label: 'Extra effort',
      icon: 'bolt',
      who: 'actor',
      offered: { moreActions: ({ character }) => !isMinionOrBeast(character) && { order: 15 } },
      first: () => ({ use: 'check' }),
      Form: lazyPart(async () => (await import('./EffortForm.tsx')).EffortForm),
    },
    ShakeOffEffort: {
      label: 'Spend Conviction against the fatigue',
      icon: 'star',
      who: 'actor',
      offered: {
        remedies: ({ character }) =>
          character.conviction.current > 0 &&
          (hasCondition(character, 'overexerted') || hasCondition(character, 'out-of-breath')) && {
            atOnce: true,
          },
      },
    },
  },
};
