import { pack } from '@colyseus/msgpackr';
import { Protocol } from '@colyseus/shared-types';
import { GM, type Move, POWER } from '../party.ts';
import { dial, type Driver, handshake, request } from './driver.ts';

interface Reservation {
  processId: string;
  roomId: string;
  sessionId: string;
}

function messageFor(move: Move): [string, object] {
  const characterId = `${move.character}`;
  if (move.type === 'cast') return ['cast', { characterId, power: POWER }];
  return move.type === 'rest' ? ['rest', { characterId }] : ['fight', move];
}

export async function openRoom(url: string): Promise<Driver> {
  const reserve = (how: string, seat?: number) =>
    request<Reservation>(`${url}/matchmake/${how}`, { body: { seat } });
  const gm = await reserve('create/table', GM);
  return {
    async join(seat) {
      const { processId, roomId, sessionId } =
        seat === GM ? gm : await reserve(`joinById/${gm.roomId}`, seat);
      const socket = dial(`${url}/${processId}/${roomId}?sessionId=${sessionId}`);
      return handshake(socket, ([code]) => {
        if (code === Protocol.JOIN_ROOM) socket.send(Buffer.of(Protocol.JOIN_ROOM));
        return code === Protocol.ROOM_STATE;
      });
    },
    encode: (move) =>
      Buffer.concat([Buffer.of(Protocol.ROOM_DATA), ...messageFor(move).map((part) => pack(part))]),
    classify: (frame) => (frame[0] === Protocol.ROOM_STATE_PATCH ? 'update' : 'unexpected'),
  };
}
