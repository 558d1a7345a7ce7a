import type { NewSeat, NewTable } from '../../../shared/engine/protocol/http.ts';
import type { StateAt } from '../../../shared/game/protocol.ts';
import {
  ADEPT,
  type Game,
  GM,
  KNOWN_POWERS,
  LASTING_POWER,
  type Move,
  NAMES,
  ownerOf,
  POWER,
  SEATS,
  WORDS,
} from '../party.ts';
import { type Driver, request } from './driver.ts';
import { type Command, commandFrame, hello, sendAll } from './retcon-gm.ts';
import { GmSight } from './retcon-sight.ts';

/** Initiative totals far enough apart that no die changes the order. */
const fighter = (character: number) => ({
  levels: { adept: 5, warrior: 3 },
  abilities: { str: 2, dex: 2, con: 2, wis: ADEPT.wis },
  initiative: 100 - 25 * character,
  skills: { acrobatics: 8, notice: 11, intimidate: 6, concentration: 8 },
  feats: ['martial-weapon-training', 'attack-focus:sword', 'great-fortitude', 'lucky'],
  weapons: [{ weapon: 'sword' }, { weapon: 'flintlock-pistol' }],
  armour: 'leather' as const,
  powers: [...KNOWN_POWERS, LASTING_POWER].map((power) => ({ power })),
});

const create = (name: string, character: number, game: Game): Command => ({
  type: 'CreateCharacter',
  sheet: {
    name,
    kind: ownerOf(character) === GM ? 'npc' : 'hero',
    levels: { adept: ADEPT.level },
    abilities: { wis: ADEPT.wis },
    resilienceBonus: ADEPT.resilienceBonus,
    powers: KNOWN_POWERS.map((power) => ({ power })),
    ...(game === 'night' && fighter(character)),
  },
});

/** Seats the players, gives each a hero, and reveals the NPCs. */
export async function setTable(url: string, game: Game = 'casts') {
  const { tableId, tokens } = await request<NewTable>(`${url}/api/tables`, { body: { name: 'Benchmark' } });
  const api = `${url}/api/tables/${tableId}`;
  const players = await Promise.all(
    Array.from({ length: SEATS - 1 }, (_, i) =>
      request<NewSeat>(`${api}/seats`, { token: tokens.invite, body: { name: `Player ${i + 1}` } }),
    ),
  );

  const { socket } = await hello(url, tableId, tokens.gm);
  await sendAll(
    socket,
    NAMES.map((name, i) => create(name, i, game)),
  );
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

  const commandFor = ({ type, character, target = 0 }: Move): Command => {
    const characterId = ids[character] ?? '';
    switch (type) {
      case 'cast':
        return { type: 'CastPower', characterId, power: POWER };
      case 'enhance':
        return { type: 'CastPower', characterId, power: LASTING_POWER };
      case 'attack':
        return { type: 'Attack', characterId, targetId: ids[target] ?? '', weapon: 'sword', lethal: false };
      case 'check':
        return { type: 'RollCheck', characterId, check: 'notice', difficulty: 20 };
      case 'shake':
        return { type: 'ApplyCondition', characterId, condition: 'shaken', rounds: 2 };
      case 'say':
        return { type: 'Say', characterId, text: WORDS };
      case 'end-turn':
        return { type: 'EndTurn', characterId };
      case 'start-fight':
        return { type: 'StartCombat' };
      case 'end-scene':
        return { type: 'EndScene' };
      case 'rest':
        return { type: 'Rest', characterIds: [characterId] };
      case 'rest-all':
        return { type: 'Rest' };
    }
  };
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

export async function openRetcon(url: string, game: Game): Promise<Driver> {
  const { tableId, tokens, players, ids, commandFor } = await setTable(url, game);
  const seats = [tokens.gm, ...players.map(({ token }) => token)];
  const sight = game === 'night' ? new GmSight(ids) : undefined;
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
