import {
  costOfMove,
  lengthOf,
  spotBeside,
  toFives,
  type CharacterView,
  type MapView,
  type Point,
  type TableView,
} from '../../../../shared/game/client.ts';
import type { Table } from '../../../table/index.ts';
import { isWaiting } from '../waiting.ts';

export type Placed = CharacterView & { at: Point };

export const isPlaced = (character: CharacterView | undefined): character is Placed =>
  character?.at !== undefined;

/** Their own, or one whom their hero controls. */
export const mayMove = ({ plays }: Pick<Table, 'plays'>, { id, control }: CharacterView) =>
  plays(id) || (control !== undefined && plays(control.controllerId));

/** In a fight, whoever has the turn. */
export const isCounted = (state: TableView, characterId: string) =>
  state.turn?.movement[characterId] !== undefined;

/** Where a character would stand to be next to another, clear of everyone else who is up and in sight. */
export function placeBeside(state: TableView, map: MapView, mover: Placed, target: Placed): Point {
  const others = Object.values(state.characters)
    .filter(isPlaced)
    .filter(({ id, conscious }) => id !== mover.id && conscious && !state.hidden.includes(id));
  return spotBeside(map, mover, target, { others });
}

export const COSTS = {
  move: { words: 'move action', tone: 'green' },
  double: { words: 'both actions', tone: 'gold' },
  run: { words: 'running', tone: 'red' },
  'too-far': { words: 'too far', tone: 'red' },
} as const;

/** A slip of the hand, too short to count, which must not cost the action that begins a move. */
export const isSlip = (state: TableView, characterId: string, path: Point[]) =>
  state.turn?.movement[characterId]?.feet === 0 && toFives(lengthOf(path)) === 0;

/** Such as "25 ft · move action". Where moving is free, only the feet. */
export function describeMove(state: TableView, characterId: string, path: Point[]) {
  const movement = state.turn?.movement[characterId];
  const feet = lengthOf(path);
  if (!movement || isSlip(state, characterId, path))
    return { words: `${toFives(feet)} ft`, tone: 'blue' as const };
  const { words, tone } = COSTS[costOfMove(movement, feet) ?? 'too-far'];
  const inAll = movement.feet > 0 ? ` (${toFives(movement.feet + feet)} in all)` : '';
  return { words: `${toFives(feet)} ft${inAll} · ${words}`, tone };
}

export const isOutOfTurn = (state: TableView, characterId: string) =>
  isWaiting(state, characterId) && !state.turn?.movesAreFree;
