import { carriedGear, GRENADES, withCount } from '../../../shared/game/client.ts';
import { useTable, type Screens } from '../../table/index.ts';
import { lazyPart } from '../../ui/index.ts';

const ShopForm = lazyPart(async () => (await import('./ShopForm.tsx')).ShopForm);
const Clouds = lazyPart(async () => (await import('./Clouds.tsx')).Clouds);

const OnMap = () => useTable().state.clouds.length > 0 && <Clouds />;

export const screens: Screens = {
  commands: {
    Buy: {
      label: 'Buy',
      icon: 'plus',
      who: 'actor',
      dialog: { title: ' shops', wide: true, tall: true },
      offered: { sheet: ({ character }) => character.kind === 'hero' && { order: 20, label: 'Shop' } },
      first: () => ({ item: '' }),
      Form: ShopForm,
      isWideToAmend: true,
    },
    Sell: { label: 'Sell', icon: 'minus', who: 'actor', Form: ShopForm, isWideToAmend: true },
    ThrowGrenade: {
      label: 'Throw',
      icon: 'bolt',
      who: 'actor',
      dialog: { title: ' throws', brief: true },
      offered: {
        actions: ({ character }) =>
          [...carriedGear(character.sheet)].map(
            ([row, count]) =>
              GRENADES.includes(row) && { label: withCount(row.name, count), with: { grenade: row.id } },
          ),
      },
      first: () => ({ grenade: '' }),
      Form: lazyPart(async () => (await import('./GrenadeForm.tsx')).GrenadeForm),
      isComplete: ({ at, targets }) => (at ?? targets) !== undefined,
    },
  },
  places: { onMap: OnMap },
};
