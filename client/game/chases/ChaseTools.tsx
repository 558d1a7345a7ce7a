import type { ChaseView } from '../../../shared/game/client.ts';
import { useTable } from '../../table/context.ts';
import { Menu } from '../../ui/Menu.tsx';
import { useOpenGmForm } from '../../app/desk/useOpenGmForm.tsx';

/** The GM's menu on the strip of a chase. */
export function ChaseTools({ chase: { terrain, obstacles, isMounted, runners } }: { chase: ChaseView }) {
  const { acting = [] } = useTable().state.turn ?? {};
  const open = useOpenGmForm();
  const quarry = runners.find(({ characterId }) => characterId === acting[0])?.isQuarry;
  return (
    <Menu
      small
      label="GM tools for the chase"
      items={[
        {
          label: 'Change the terrain…',
          icon: 'settings',
          onSelect: () => open({ type: 'ChangeTerrain', terrain, obstacles, mounted: isMounted }),
        },
        {
          label: 'Place someone…',
          icon: 'people',
          onSelect: () => open({ type: 'PlaceInChase', characterIds: acting, range: 'short', quarry }),
        },
        { label: 'End the chase…', icon: 'flag', onSelect: () => open({ type: 'EndChase' }) },
      ]}
    />
  );
}
