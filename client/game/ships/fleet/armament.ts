import { counted } from '../../../../shared/english.ts';
import type { Arc, GunType } from '../../../../shared/game/client.ts';
import type { ShipView } from '../../../../shared/game/topics/ships/types.ts';

export const ARC_NAMES: Record<Arc, string> = {
  fore: 'fore guns',
  starboard: 'starboard broadside',
  aft: 'aft guns',
  port: 'port broadside',
};

const BROADSIDES_FIRST = ['port', 'starboard', 'fore', 'aft'] as const;

/** The arcs that have guns. A foe's are not known. */
export const batteriesOf = ({ guns }: ShipView) =>
  BROADSIDES_FIRST.flatMap((arc) => {
    const battery = guns?.[arc];
    return battery ? { arc, ...battery } : [];
  });

export type Battery = ReturnType<typeof batteriesOf>[number];

export const isReady = ({ count, reloadsIn }: Battery) => count > 0 && reloadsIn === 0;

export const describeGuns = (count: number, type: GunType) =>
  type === 'swivel' ? counted(count, 'swivel gun') : `${count} ${type} cannon`;

export const describeLoading = ({ count, reloadsIn }: Battery) =>
  count === 0 ? 'Out of action' : reloadsIn > 0 ? `In ${counted(reloadsIn, 'round')}` : 'Loaded';
