import type { CharacterView } from '../../../shared/game/client.ts';
import { seatsFor } from '../../../shared/game/topics/riding/seats.ts';
import { useKindOf, useTable } from '../../table/index.ts';
import { mountIn } from '../common/mounted.ts';

/** Tells whether it is worth offering. The server knows the rest. */
export function useMayRide() {
  const { state } = useTable();
  const kindOf = useKindOf();
  return (rider: CharacterView, mount: CharacterView) =>
    mount.conscious &&
    ![rider, mount].some((each) => kindOf(each) ?? mountIn(state, each)) &&
    seatsFor(rider.size, mount.size) > 0;
}
