import { produce } from 'immer';
import { present } from '../rules/game.ts';
import type { TableEvent } from './events.ts';
import type { Table } from './table.ts';

export function evolveTable(table: Table, event: TableEvent): Table {
  return produce(table, (draft) => {
    switch (event.type) {
      case 'TableOpened':
        draft.name = event.name;
        draft.handDice = event.handDice;
        break;
      case 'SettingsChanged':
        draft.name = event.name ?? draft.name;
        draft.handDice = event.handDice ?? draft.handDice;
        draft.lockedSheets = event.lockedSheets ?? draft.lockedSheets;
        break;
      case 'SeatTaken':
        draft.seats[event.player.seatId] = {
          id: event.player.seatId,
          name: event.player.name,
          generation: 0,
        };
        break;
      case 'SeatRemoved':
        delete draft.seats[event.player.seatId];
        for (const [id, owner] of Object.entries(table.owners))
          if (owner === event.player.seatId) delete draft.owners[id];
        break;
      case 'SeatsRetired':
        draft.seats = {};
        draft.owners = {};
        break;
      case 'LinkReset':
        if (typeof event.link === 'string') draft.generations[event.link]++;
        else present(draft.seats[event.link.seatId], 'such seat').generation++;
        break;
      case 'OwnerChanged':
        if (event.player) draft.owners[event.characterId] = event.player.seatId;
        else delete draft.owners[event.characterId];
        break;
      case 'KindSettled':
        draft.sight[event.characterId] = event.sight;
        if (event.sight !== 'whole') delete draft.owners[event.characterId];
        break;
      case 'Revealed':
      case 'Hidden':
        for (const id of event.characterIds)
          draft.sight[id] = event.type === 'Revealed' ? 'revealed' : 'hidden';
        break;
      case 'Said':
      case 'DiceRolled':
        break;
    }
  });
}
