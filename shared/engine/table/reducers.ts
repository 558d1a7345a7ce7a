import { immer } from '../../immer.ts';
import { LIMITS } from '../../limits.ts';
import { required } from '../../required.ts';
import type { TableEvent } from '../model/table-events.ts';
import type { SeatRequest, Table } from '../model/table.ts';
import { evolveNotes } from './note-reducers.ts';

export function evolveTable(table: Table, event: TableEvent): Table {
  return immer.produce(table, (draft) => {
    const forgetRequests = (isOver: (request: SeatRequest) => boolean) => {
      draft.seatRequests = table.seatRequests.filter((request) => !isOver(request));
    };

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
        forgetRequests(({ seatId }) => seatId === event.player.seatId);
        break;
      case 'SeatAskedFor': {
        const request = {
          id: event.requestId,
          seatId: event.player.seatId,
          code: event.code,
          granted: false,
        };
        draft.seatRequests = [...table.seatRequests, request].slice(-LIMITS.seatRequestsPerTable);
        break;
      }
      case 'SeatRequestAnswered':
        if (!event.granted) forgetRequests(({ id }) => id === event.requestId);
        for (const request of draft.seatRequests) if (request.id === event.requestId) request.granted = true;
        break;
      case 'SeatsRetired':
        draft.seats = {};
        draft.owners = {};
        draft.seatRequests = [];
        draft.origin = { kind: event.origin, at: event.at ?? table.seq - 1 };
        break;
      case 'LinkReset': {
        const { link, generation } = event;
        if (typeof link === 'string') draft.generations[link] = generation ?? table.generations[link] + 1;
        else {
          const seat = required(draft.seats[link.seatId], 'such seat');
          seat.generation = generation ?? seat.generation + 1;
        }
        // Or a request that was granted before the reset would fetch the new token.
        forgetRequests(
          ({ seatId }) => link === 'invite' || (typeof link !== 'string' && seatId === link.seatId),
        );
        break;
      }
      case 'OwnerChanged':
        if (event.player) draft.owners[event.characterId] = event.player.seatId;
        else delete draft.owners[event.characterId];
        if (event.player && event.isMaker) {
          const seat = required(draft.seats[event.player.seatId], 'such seat');
          seat.made = [...(seat.made ?? []), event.characterId].slice(-LIMITS.heroesPerSeat);
        }
        break;
      case 'SightChanged':
        if (table.sight[event.characterId] === 'revealed') draft.wasRevealed[event.characterId] = true;
        else if (table.sight[event.characterId] !== 'whole') delete draft.wasRevealed[event.characterId];
        draft.sight[event.characterId] = event.sight;
        if (event.freesHero) delete draft.owners[event.characterId];
        break;
      case 'HeroRetracted': {
        const since = Math.min(event.since, table.retracted[event.characterId]?.since ?? Infinity);
        draft.retracted[event.characterId] = { since, until: table.seq };
        break;
      }
      case 'HeroReinstated': {
        const span = draft.retracted[event.characterId];
        if (span && span.since < event.since) span.until = Math.min(span.until, event.since);
        else delete draft.retracted[event.characterId];
        break;
      }
      case 'NameMended': {
        const { characterId: id, from, to, since, until } = event;
        (draft.mends.names[id] ??= []).push({ from, to, since, until });
        if (table.aliases[id] === from) draft.aliases[id] = to;
        break;
      }
      case 'ArrivalMended':
        if (event.hiddenIn) draft.mends.arrivals[event.characterId] = event.hiddenIn;
        else delete draft.mends.arrivals[event.characterId];
        break;
      case 'SecrecyMended':
        if (event.isSecret) draft.mends.secrets[event.seq] = true;
        else delete draft.mends.secrets[event.seq];
        break;
      case 'Revealed':
      case 'Hidden':
        for (const id of event.characterIds)
          draft.sight[id] = event.type === 'Revealed' ? 'revealed' : 'hidden';
        break;
      case 'NoteWritten':
      case 'NoteRevealed':
      case 'NoteHidden':
      case 'NoteReturned':
      case 'NoteRemoved':
        evolveNotes(draft, table, event);
        break;
      case 'StarsChanged': {
        const changed = new Set(event.seqs);
        const others = table.stars.filter((seq) => !changed.has(seq));
        draft.stars = event.starred ? [...others, ...changed].sort((one, other) => one - other) : others;
        break;
      }
      case 'Said':
      case 'DiceRolled':
        break;
    }
  });
}
