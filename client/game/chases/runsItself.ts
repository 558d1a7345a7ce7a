import type { TableView } from '../../../shared/game/client.ts';
import { isSteered, mountIn } from '../common/mounted.ts';

/** Z5: a mount and its passengers go wherever the rider with the reins does. */
export function runsItself(state: TableView, id: string): boolean {
  const runner = state.characters[id];
  const mount = mountIn(state, runner);
  return mount ? mount.leaderId === id : !runner || !isSteered(state, runner);
}
