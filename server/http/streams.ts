import { PassThrough, Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { LIMITS } from '../../shared/limits.ts';
import { CLIENT_GONE, RequestError } from '../access/request-errors.ts';
import type { RunningJob } from '../live/job-queue.ts';
import { evenPieces } from '../tables/bytes.ts';

const POLL_MS = 200;

const TOO_SLOW = new RequestError(
  408,
  'unavailable',
  'The upload had stalled, and others were waiting. Try again.',
);

interface Transfer {
  bytesMoved(): number;
  isWaitingForClient(): boolean;
  stop(why: Error): void;
}

/** G9: stops a transfer that is no longer wanted, or whose client keeps others waiting. Returns what ends the watch. */
function watch({ queue, check }: RunningJob, transfer: Transfer): () => void {
  let [moved, polls] = [transfer.bytesMoved(), 0];
  const timer = setInterval(() => {
    try {
      check();
      if (!transfer.isWaitingForClient() || transfer.bytesMoved() - moved >= LIMITS.slowTransferBytes)
        [moved, polls] = [transfer.bytesMoved(), 0];
      else if (++polls * POLL_MS >= LIMITS.slowTransferSeconds * 1000 && queue.hasWaiting) throw TOO_SLOW;
    } catch (error) {
      transfer.stop(error as Error);
    }
  }, POLL_MS);
  return () => clearInterval(timer);
}

export const hasLeft = ({ raw }: FastifyRequest) => raw.socket.destroyed;

export const whileConnected = (request: FastifyRequest) => () => {
  if (hasLeft(request)) throw CLIENT_GONE;
};

/** A request's body. At a refusal the rest is let run off, since a browser that is cut short shows no answer. */
export async function* upload({ raw }: FastifyRequest, job: RunningJob): AsyncGenerator<Buffer> {
  const body = raw.pipe(new PassThrough());
  const endWatch = watch(job, {
    bytesMoved: () => raw.socket.bytesRead,
    isWaitingForClient: () => !raw.complete && body.readableLength === 0,
    stop: (why) => body.destroy(why),
  });
  try {
    yield* body;
  } finally {
    endWatch();
    raw.unpipe(body).resume();
  }
}

/** The file is named after the letters and digits of `name`, and in ASCII too for clients that need it (RFC 6266). */
export function asAttachment(reply: FastifyReply, name: string, extension: string): FastifyReply {
  const fileName = (word: RegExp) => `${['retcon', ...(name.match(word) ?? [])].join('-')}.${extension}`;
  const [plain, full] = [fileName(/[a-z\d]+/gi), encodeURIComponent(fileName(/[\p{L}\p{M}\p{N}]+/gu))];
  return reply.header('content-disposition', `attachment; filename="${plain}"; filename*=UTF-8''${full}`);
}

export async function download(
  reply: FastifyReply,
  job: RunningJob,
  name: string,
  extension: string,
  texts: AsyncIterable<string>,
): Promise<void> {
  const body = Readable.from(evenPieces(texts), { objectMode: false });
  void asAttachment(reply, name, extension).send(body);

  const { socket } = reply.request.raw;
  const stopped = new AbortController();
  const endWatch = watch(job, {
    bytesMoved: () => socket.bytesWritten,
    isWaitingForClient: () => reply.raw.writableLength > 0,
    stop() {
      socket.destroy();
      stopped.abort();
    },
  });
  // Awaiting the reply itself would never end if its reader left, and the place would stay taken.
  await finished(reply.raw, { signal: stopped.signal }).catch(() => undefined);
  endWatch();
  body.destroy();
}
