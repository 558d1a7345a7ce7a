import type { CharacterView, TableView } from '../../../shared/game/client.ts';
import { seatsFor } from '../../../shared/game/topics/riding/seats.ts';
import { mountIn } from '../common/mounted.ts';

/** Whether it is worth offering. The server knows the rest. */
export const mayRide = (state: TableView, rider: CharacterView, mount: CharacterView) =>
  mount.conscious &&
  !('ship' in mount) &&
  !mountIn(state, rider) &&
  !mountIn(state, mount) &&
  seatsFor(rider.size, mount.size) > 0;
