import { getRecap, type Access } from '../connection/index.ts';
import { saveFile } from '../ui/files.tsx';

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
  saveFile(name, new Blob([file], { type: 'application/octet-stream' }));
}

export const downloadRecap = async (access: Access, tableName: string) =>
  download(`${tableName} recap.md`, await getRecap(access));
