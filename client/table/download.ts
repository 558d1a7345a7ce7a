import { getLinks, getRecap } from '../connection/index.ts';
import { saveFile } from '../ui/files.tsx';
import type { Table } from './context.ts';

const NEWLINE = 10;

/** Saves a response as a file once all of it has come, and tells of each batch of lines on the way. */
export async function download(name: string, { body }: Response, onLines?: (count: number) => void) {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      onLines?.(chunk.filter((byte) => byte === NEWLINE).length);
      next.enqueue(chunk);
    },
  });
  const file = await new Response(body?.pipeThrough(counter)).blob().catch((cause: unknown) => {
    throw new Error('The download was cut short, so nothing was saved. Try again.', { cause });
  });
  // Over plain HTTP, Chrome blocks a download unless its type is one of a few that it takes for harmless.
  saveFile(isSecureContext ? name : `${name}.txt`, new Blob([file], { type: 'application/octet-stream' }));
}

/** What a player may read, and for the GM what a spectator may, so that it can be handed on. */
export async function downloadRecap({ access, isGm, state }: Table) {
  const token = isGm ? (await getLinks(access)).spectator : access.token;
  await download(`${state.name} recap.md`, await getRecap({ ...access, token }));
}

export const downloadSecretRecap = async ({ access, state }: Table) =>
  download(`${state.name} recap, with the GM's secrets.md`, await getRecap(access));
