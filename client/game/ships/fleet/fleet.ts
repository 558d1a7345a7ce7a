import type { CharacterView, TableView } from '../../../../shared/game/client.ts';
import type { ShipView } from '../../../../shared/game/topics/ships/types.ts';
import type { Table } from '../../../table/index.ts';

export type Vessel = CharacterView & { ship: ShipView };

export const isShip = (character: CharacterView | undefined): character is Vessel =>
  character?.ship !== undefined;

export const shipsIn = ({ characters }: TableView) => Object.values(characters).filter(isShip);

export const hasShips = (state: TableView) => shipsIn(state).length > 0;

export const shipCarrying = (state: TableView, id: string) =>
  shipsIn(state).find(({ ship }) => ship.aboard.some(({ characterId }) => characterId === id));

/** Y1: the GM, or its captain's player. */
export const commands = ({ plays }: Pick<Table, 'plays'>, { id, control }: CharacterView) =>
  plays(id) || (control !== undefined && plays(control.controllerId));

/** Those who could be its captain, with its own side first. */
export const captainsFor = ({ characters }: TableView, { side, ship }: Vessel) =>
  Object.values(characters)
    .filter((each) => !isShip(each) && (!each.dead || each.id === ship.captainId))
    .sort((one, other) => Number(other.side === side) - Number(one.side === side));
