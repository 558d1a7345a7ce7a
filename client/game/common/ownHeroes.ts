import type { CharacterView } from '../../connection/index.ts';
import { useTable } from '../../table/index.ts';

/** A player's heroes at the moment on show. The GM and spectators have none. */
export function useOwnHeroes(): CharacterView[] {
  const { state, you } = useTable();
  const seat = you.role === 'player' ? state.seats[you.seatId] : undefined;
  return seat?.characterIds.flatMap((id) => state.characters[id] ?? []) ?? [];
}
