// A saved session is the page that plays it, followed by its data. All of that is Base64, so no one's text is ever HTML.
import type { Recording } from '../../../shared/game/client.ts';
import { ApiError, getPicture, getRecording, getSavedPage, type Access } from '../../connection/index.ts';

const piped = (blob: Blob, through: GenericTransformStream) =>
  new Response(blob.stream().pipeThrough(through));

const asDataUrl = (blob: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error('The file could not be put together. Try again.'));
    reader.readAsDataURL(blob);
  });

async function asBlock(name: string, blob: Blob): Promise<string> {
  const [, base64 = ''] = (await asDataUrl(blob)).split(';base64,');
  return `<script type="text/plain" data-name="${encodeURIComponent(name)}">${base64}</script>\n`;
}

const RECORDING = 'the recording';

/** Nothing, for a picture that the GM has removed. */
const pictureAt = (access: Access, id: string, at: number) =>
  getPicture(access, id, at).then(
    (response) => response.blob(),
    (error: unknown) => {
      if (!(error instanceof ApiError && error.code === 'not-found')) throw error;
    },
  );

export async function writeSavedFile(access: Access, session: number, from?: number) {
  const [page, recording] = await Promise.all([
    getSavedPage(access.base),
    getRecording(access, session, from),
  ]);
  const packed = await piped(new Blob([JSON.stringify(recording)]), new CompressionStream('gzip')).blob();
  const blocks = [await asBlock(RECORDING, packed)];
  for (const [id, at] of Object.entries(recording.pictures)) {
    const picture = await pictureAt(access, id, at);
    if (picture) blocks.push(await asBlock(id, picture));
  }
  return { file: new Blob([page, ...blocks]), next: recording.next };
}

/** What this page holds: its recording, and an address for each picture. */
export async function readSavedFile() {
  const pictures = new Map<string, string>();
  let packed = new Blob();
  for (const { dataset, text } of document.querySelectorAll<HTMLScriptElement>('script[data-name]')) {
    const letters = atob(text);
    const blob = new Blob([new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index))]);
    const name = decodeURIComponent(dataset.name ?? '');
    if (name === RECORDING) packed = blob;
    else pictures.set(name, URL.createObjectURL(blob));
  }
  const recording = (await piped(packed, new DecompressionStream('gzip')).json()) as Recording;
  return { recording, pictures };
}
