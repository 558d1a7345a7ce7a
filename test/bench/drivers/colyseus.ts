import { pack } from '@colyseus/msgpackr';
import { Protocol } from '@colyseus/shared-types';
import { GM, POWER } from '../party.ts';
import { dial, type Driver, handshake, request } from './driver.ts';

interface Reservation {
  processId: string;
  roomId: string;
  sessionId: string;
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
    encode: ({ type, character }) =>
      Buffer.concat([
        Buffer.of(Protocol.ROOM_DATA),
        pack(type),
        pack({ characterId: `${character}`, ...(type === 'cast' && { power: POWER }) }),
      ]),
    classify: (frame) => (frame[0] === Protocol.ROOM_STATE_PATCH ? 'update' : 'unexpected'),
  };
}
