import type { NewSeat, NewTable } from '../../../shared/engine/protocol/http.ts';
import type { StateAt } from '../../../shared/game/protocol.ts';
import { commandOf, creations } from '../commands.ts';
import { type Game, GM, type Move, NAMES, SEATS } from '../party.ts';
import { type Driver, request } from './driver.ts';
import { type Command, commandFrame, hello, sendAll } from './retcon-gm.ts';
import { GmSight } from './retcon-sight.ts';

/** Seats the players, gives each a hero, and reveals the NPCs. */
export async function setTable(url: string, game: Game = 'casts', creating: object[] = creations(game)) {
  const { tableId, tokens } = await request<NewTable>(`${url}/api/tables`, { body: { name: 'Benchmark' } });
  const api = `${url}/api/tables/${tableId}`;
  const players = await Promise.all(
    Array.from({ length: SEATS - 1 }, (_, i) =>
      request<NewSeat>(`${api}/seats`, { token: tokens.invite, body: { name: `Player ${i + 1}` } }),
    ),
  );

  const { socket } = await hello(url, tableId, tokens.gm);
  await sendAll(socket, creating);
  const { state } = await request<StateAt>(`${api}/state`, { token: tokens.gm });
  const idOf = Object.fromEntries(Object.values(state.characters).map(({ name, id }) => [name, id]));
  const ids = NAMES.map((name) => idOf[name] ?? name);
  const seqs = await sendAll(
    socket,
    ids.map((characterId, i): Command => {
      const seatId = players[i]?.seatId;
      return seatId
        ? { type: 'AssignCharacter', characterId, seatId }
        : { type: 'RevealCharacter', characterId };
    }),
  );
  socket.close();

  const commandFor = (move: Move) => commandOf(ids, move);
  /** Up to 32 make under four casts each. No dice can make one illegal, so they need not wait for each other. */
  const restThenCasts = (length: number) =>
    Array.from({ length }, (_, i) =>
      commandFor({ type: i === 0 ? 'rest-all' : 'cast', character: i % NAMES.length }),
    );
  return { tableId, tokens, players, ids, commandFor, restThenCasts, seq: Math.max(...seqs) };
}

const KINDS: Record<string, 'update' | 'ack' | 'chatter'> = {
  '{"type":"upd': 'update',
  '{"type":"ack': 'ack',
  '{"type":"pre': 'chatter',
};

function driverOf(
  url: string,
  { tableId, tokens, players }: Awaited<ReturnType<typeof setTable>>,
  commandFor: (move: Move) => object,
  sight?: GmSight,
): Driver {
  const seats = [tokens.gm, ...players.map(({ token }) => token)];
  return {
    async join(seat = SEATS) {
      const { socket, welcome } = await hello(url, tableId, seats[seat] ?? tokens.spectator);
      if (seat === GM) sight?.follow(socket, welcome);
      return socket;
    },
    encode: (move) => commandFrame(commandFor(move)),
    classify: (frame) => KINDS[frame.toString('latin1', 0, 12)] ?? 'unexpected',
    acks: true,
    sight,
  };
}

export async function openRetcon(url: string, game: Game): Promise<Driver> {
  const table = await setTable(url, game);
  return driverOf(url, table, table.commandFor, game === 'night' ? new GmSight(table.ids) : undefined);
}

/** At a server that runs the peers' small game. */
export async function openEngine(url: string, game: Game): Promise<Driver> {
  const creating = NAMES.map((_, character) => ({ type: 'Enter', character }));
  const table = await setTable(url, game, creating);
  return driverOf(url, table, ({ type, character }) => {
    const characterId = table.ids[character];
    return type === 'rest' ? { type: 'Recover', characterId } : { type: 'Cast', characterId, move: type };
  });
}
