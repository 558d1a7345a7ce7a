import { hasCondition } from '../../../shared/game/client.ts';
import { useTable, type Screens } from '../../table/index.ts';
import { lazyPart } from '../../ui/index.ts';
import { isMinionOrBeast } from '../common/helpless.ts';

const Leaving = lazyPart(async () => (await import('./Leaving.tsx')).Leaving);

export const screens: Screens = {
  commands: {
    LeaveScene: {
      label: 'Leave the scene',
      icon: 'star',
      who: 'actor',
      offered: { moreActions: ({ character }) => !isMinionOrBeast(character) && { order: 95 } },
      Form: lazyPart(async () => (await import('./Leaving.tsx')).LeaveForm),
    },
    PreventExit: {
      label: 'Stop the exit',
      icon: 'star',
      who: 'actor',
      Form: lazyPart(async () => (await import('./Leaving.tsx')).PreventForm),
    },
  },
  places: {
    overTable: function Exits() {
      return Object.values(useTable().state.characters).map(
        (each) => hasCondition(each, 'leaving') && <Leaving key={each.id} leaver={each} />,
      );
    },
  },
};
