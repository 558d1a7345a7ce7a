import type { TableView } from '../../../shared/game/client.ts';
import { useTable } from '../../table/index.ts';

export const isActing = ({ turn }: TableView, characterId: string) =>
  turn?.acting.includes(characterId) === true;

export const isInFight = ({ combat }: TableView, characterId: string) =>
  combat?.order.includes(characterId) === true;

/** In the fight, with someone else's turn to wait out, and no readied action or opening to use meanwhile. */
export const isWaiting = (state: TableView, characterId: string) =>
  isInFight(state, characterId) &&
  !isActing(state, characterId) &&
  !state.characters[characterId]?.conditions.some(({ key }) => key === 'readied' || key === 'opening');

/** The hero whose turn it is, if this player plays them. Every turn is the GM's, so they get no alert. */
export function useOwnTurn(): string | undefined {
  const { state, isGm, plays } = useTable();
  return isGm ? undefined : state.turn?.acting.find(plays);
}

/** Changes whenever the turn passes. */
export const turnKey = (state: TableView | null) =>
  `${state?.combat?.round ?? 0} ${state?.combat?.current ?? ''}`;
