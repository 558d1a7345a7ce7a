import { withoutSecrets, writeRecap } from '../../shared/game/client.ts';
import { getLinks, getRecap, getSession } from '../connection/http.ts';
import { saveFile } from '../ui/fields/index.ts';
import type { Table } from './context.ts';

const NEWLINE = 10;

/** Only when it is needed: the first use of time zones takes a phone a twentieth of a second. */
const ownZone = () => new Intl.DateTimeFormat().resolvedOptions().timeZone;

// Over plain HTTP, Chrome blocks a download unless its type is one of a few that it takes for harmless.
export const save = (name: string, contents: BlobPart) =>
  saveFile(
    isSecureContext ? name : `${name}.txt`,
    new Blob([contents], { type: 'application/octet-stream' }),
  );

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
  save(name, file);
}

/** What a player may read, and for the GM what a spectator may, so that it can be handed on. */
export const shareable = async ({ access, isGm }: Table) =>
  isGm ? { ...access, token: (await getLinks(access)).spectator } : access;

/** It holds nothing that was told to one player alone, and has the day that the screen shows. */
export async function downloadRecap(table: Table, session: number) {
  const { name } = table.state;
  const recap = withoutSecrets(await getSession(await shareable(table), session));
  save(`${name}, session ${session}.md`, writeRecap(name, recap, ownZone()));
}

export const downloadFullLog = async (table: Table) =>
  download(`${table.state.name}, full log.md`, await getRecap(await shareable(table), undefined, ownZone()));

export const downloadSecretLog = async ({ access, state }: Table) =>
  download(`${state.name}, full log with the GM's secrets.md`, await getRecap(access, undefined, ownZone()));
