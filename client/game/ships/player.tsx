import type { ComponentType } from 'react';
import { useTable, type Screens } from '../../table/index.ts';
import { lazyPart } from '../../ui/index.ts';
import { hasShips } from './fleet/fleet.ts';

const load = () => import('./parts.tsx');
const Form = lazyPart(async () => (await import('./forms/OrderForm.tsx')).OrderForm);

/** A part that is fetched only at a table with a ship. */
function withShips<Props extends object>(
  pick: (parts: Awaited<ReturnType<typeof load>>) => ComponentType<Props>,
) {
  const Own: ComponentType<Props> = lazyPart(async () => pick(await load()));
  return function WithShips(props: Props) {
    return hasShips(useTable().state) && <Own {...props} />;
  };
}

const deed = (label: string) => ({ label, who: 'actor', Form }) as const;

export const screens: Screens = {
  commands: {
    FireGuns: deed('Fire'),
    Sail: deed('Sail'),
    Tack: deed('Tack'),
    Ram: deed('Ram'),
    Board: deed('Board'),
    RouseCrew: deed('Rouse the crew'),
    LayGuns: deed('Lay the guns'),
    MendLeak: deed('Mend the leak'),
    Outwit: deed('Outwit'),
    GoAboard: {
      label: 'Go aboard',
      who: 'many',
      offered: { moreSelection: ({ state }) => hasShips(state) && { order: 45, label: 'Put aboard a ship' } },
      first: () => ({ shipId: '' }),
      Form,
    },
  },
  kind: {
    plural: 'Ships',
    has: ({ ship }) => ship !== undefined,
    takes: [
      'SetCaptain',
      'AdjustShip',
      'RefitShip',
      'PlaceToken',
      'SetPortrait',
      'DealDamage',
      'ApplyCondition',
      'EndCondition',
      'RemoveCharacter',
      'StartCombat',
      'JoinCombat',
      'LeaveCombat',
      'EndTurn',
    ],
    load: async () => (await load()).SHIP_PARTS,
  },
  places: {
    card: withShips(({ Duties }) => Duties),
    pressed: withShips(({ FireAt }) => FireAt),
    onMap: withShips(({ Arcs }) => Arcs),
    overMap: withShips(({ Wind }) => Wind),
  },
};
