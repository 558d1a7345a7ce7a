import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { dial, type Driver } from './driver.ts';

export function openFloor(url: string): Promise<Driver> {
  const table = randomUUID();
  return Promise.resolve({
    async join() {
      const socket = dial(`${url}/${table}`);
      await once(socket, 'open');
      return socket;
    },
    encode: (move) => JSON.stringify(move),
    classify: () => 'update',
  });
}
