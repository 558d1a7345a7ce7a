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
const shareable = async ({ access, isGm }: Table) =>
  isGm ? { ...access, token: (await getLinks(access)).spectator } : access;

export const downloadRecap = async (table: Table, session: number) =>
  download(`${table.state.name}, session ${session}.md`, await getRecap(await shareable(table), session));

export const downloadFullLog = async (table: Table) =>
  download(`${table.state.name}, full log.md`, await getRecap(await shareable(table)));

export const downloadSecretLog = async ({ access, state }: Table) =>
  download(`${state.name}, full log with the GM's secrets.md`, await getRecap(access));
