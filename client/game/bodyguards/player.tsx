import { isWhole } from '../../../shared/game/client.ts';
import type { Screens } from '../../table/index.ts';
import { lazyPart } from '../../ui/index.ts';
import { charactersIn } from '../common/grouping.ts';

export const screens: Screens = {
  commands: {
    GuardMaster: {
      label: 'Guard a master',
      icon: 'shield',
      who: 'many',
      waivable: true,
      offered: {
        moreSelection: ({ state, characterIds }) =>
          charactersIn(state, characterIds).some((each) => isWhole(each) && each.sheet.minion) && {
            order: 77,
          },
        orders({ state, characterIds: [id = ''] }) {
          const { control, leaderId } = state.characters[id] ?? {};
          return !leaderId && { label: 'Take blows for me', with: { targetId: control?.controllerId } };
        },
      },
      first: () => ({ targetId: '' }),
      Form: lazyPart(async () => (await import('./GuardForm.tsx')).GuardForm),
    },
  },
};
