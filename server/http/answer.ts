import type { FastifyReply } from 'fastify';
import { inTurns } from '../../shared/engine/log/work.ts';
import type { DamageNotice } from '../../shared/engine/protocol/http.ts';
import type { ReadJob } from '../live/readers.ts';
import { encoding } from '../tables/bytes.ts';
import { noticeOf } from './damage.ts';
import type { TableRequest } from './guard.ts';

/** An answer can run to megabytes, so it is written in turns, split `depth` levels down. */
export function answer(
  reply: FastifyReply,
  access: TableRequest,
  depth: number,
  // That field is for the notice of a damaged table.
  read: (reading: ReadJob) => Promise<object & { damage?: DamageNotice }>,
): Promise<Buffer> {
  return access.read('read', async (reading) => {
    const json = { ...(await read(reading)), damage: noticeOf(access) };
    await reading.pauseIfDue();
    const pieces = await inTurns(encoding(json, depth), reading.pauseIfDue);
    void reply.type('application/json; charset=utf-8');
    return Buffer.concat(pieces);
  });
}
