import type { NewSeat, NewTable, StateAt } from '../../../shared/protocol/http.ts';
import { ADEPT, GM, KNOWN_POWERS, type Move, NAMES, ownerOf, POWER, SEATS } from '../party.ts';
import { type Driver, request } from './driver.ts';
import { type Command, commandFrame, hello, sendAll } from './retcon-gm.ts';

const create = (name: string, character: number): Command => ({
  type: 'CreateCharacter',
  sheet: {
    name,
    kind: ownerOf(character) === GM ? 'npc' : 'hero',
    levels: { adept: ADEPT.level },
    abilities: { wis: ADEPT.wis },
    resilienceBonus: ADEPT.resilienceBonus,
    powers: KNOWN_POWERS.map((power) => ({ power })),
  },
});

/** Seats the players, gives each a hero, and reveals the NPCs. */
export async function setTable(url: string) {
  const { tableId, tokens } = await request<NewTable>(`${url}/api/tables`, { body: { name: 'Benchmark' } });
  const api = `${url}/api/tables/${tableId}`;
  const players = await Promise.all(
    Array.from({ length: SEATS - 1 }, (_, i) =>
      request<NewSeat>(`${api}/seats`, { token: tokens.invite, body: { name: `Player ${i + 1}` } }),
    ),
  );

  const { socket } = await hello(url, tableId, tokens.gm);
  await sendAll(socket, NAMES.map(create));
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

  const commandFor = ({ type, character }: Move): Command => {
    const characterId = ids[character] ?? '';
    return type === 'cast'
      ? { type: 'CastPower', characterId, power: POWER }
      : { type: 'Rest', characterIds: [characterId] };
  };
  return { tableId, tokens, players, commandFor, seq: Math.max(...seqs) };
}

const KINDS: Record<string, 'update' | 'ack' | 'chatter'> = {
  '{"type":"upd': 'update',
  '{"type":"ack': 'ack',
  '{"type":"pre': 'chatter',
};

export async function openRetcon(url: string): Promise<Driver> {
  const { tableId, tokens, players, commandFor } = await setTable(url);
  const seats = [tokens.gm, ...players.map(({ token }) => token)];
  return {
    join: async (seat = SEATS) => (await hello(url, tableId, seats[seat] ?? tokens.spectator)).socket,
    encode: (move) => commandFrame(commandFor(move)),
    classify: (frame) => KINDS[frame.toString('latin1', 0, 12)] ?? 'unexpected',
    acks: true,
  };
}
