import { counted } from '../../../../shared/english.ts';
import { ARCS, type Arc, type GunType } from '../../../../shared/game/model/ship.ts';
import type { ShipView } from '../../../../shared/game/topics/ships/types.ts';

export const ARC_NAMES: Record<Arc, string> = {
  fore: 'fore guns',
  starboard: 'starboard broadside',
  aft: 'aft guns',
  port: 'port broadside',
};

/** The arcs that have guns. A foe's are not known. */
export const batteriesOf = ({ guns }: ShipView) =>
  ARCS.flatMap((arc) => {
    const battery = guns?.[arc];
    return battery ? { arc, ...battery } : [];
  });

export type Battery = ReturnType<typeof batteriesOf>[number];

export const isReady = ({ count, reloadsIn }: Battery) => count > 0 && reloadsIn === 0;

export const describeGuns = (count: number, type: GunType) =>
  type === 'swivel' ? counted(count, 'swivel gun') : `${count} ${type} cannon`;

export const describeLoading = ({ count, reloadsIn }: Battery) =>
  count === 0 ? 'Out of action' : reloadsIn > 0 ? `Ready in ${counted(reloadsIn, 'round')}` : 'Loaded';
