import type { TableView } from '../connection/index.ts';
import { useTable } from '../table/context.ts';

export const isActing = ({ turn }: TableView, characterId: string) =>
  turn?.acting.includes(characterId) === true;

/** In the fight, and it is someone else's turn. */
export const isWaiting = (state: TableView, characterId: string) =>
  state.combat?.order.includes(characterId) === true && !isActing(state, characterId);

/** The hero whose turn it is, if this player plays them. Every turn is the GM's, so they get no alert. */
export function useOwnTurn(): string | undefined {
  const { state, isGm, plays } = useTable();
  return isGm ? undefined : state.turn?.acting.find(plays);
}

/** Changes whenever the turn passes. */
export const turnKey = (state: TableView | null) =>
  `${state?.combat?.round ?? 0} ${state?.combat?.current ?? ''}`;
