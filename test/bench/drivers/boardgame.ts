import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import { POWER, SEATS, senderOf } from '../party.ts';
import { dial, type Driver, handshake } from './driver.ts';

// Socket.IO's packets, in the game's namespace.
const OPEN = '0';
const PING = '2';
const PONG = '3';
const CONNECT = '40/table,';
const EVENT = '42/table,';

const event = (...args: unknown[]) => EVENT + JSON.stringify(args);
const headOf = (frame: Buffer) => frame.toString('latin1', 0, 24);

function classify(frame: Buffer, socket: WebSocket) {
  const head = headOf(frame);
  if (head.startsWith(`${EVENT}["patch"`)) return 'update';
  if (head === PING) socket.send(PONG);
  return head === PING || head.startsWith(`${EVENT}["matchData"`) ? 'chatter' : 'unexpected';
}

/** The first `sync` makes the match. */
export function openMatch(url: string): Promise<Driver> {
  const matchId = randomUUID();
  let stateId = 0;
  return Promise.resolve({
    join(seat) {
      const socket = dial(`${url}/socket.io/?EIO=4&transport=websocket`);
      return handshake(socket, (frame) => {
        const head = headOf(frame);
        if (head.startsWith(OPEN)) socket.send(CONNECT);
        if (head.startsWith(CONNECT)) socket.send(event('sync', matchId, seat?.toString(), null, SEATS));
        return head.startsWith(`${EVENT}["sync"`);
      });
    },
    encode(move) {
      const playerID = `${senderOf(move)}`;
      const [type, ...args] =
        move.type === 'cast'
          ? ['cast', move.character, POWER]
          : move.type === 'rest'
            ? ['rest', move.character]
            : ['fight', move];
      const action = { type: 'MAKE_MOVE', payload: { type, args, playerID } };
      return event('update', action, stateId++, matchId, playerID);
    },
    classify,
  });
}
