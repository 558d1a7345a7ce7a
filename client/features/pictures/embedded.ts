// A portrait as text, which a hero's file can hold.
import { addPicture } from '../../connection/http.ts';
import type { Access } from '../../connection/links.ts';
import { rememberPicture } from '../../table/index.ts';
import { redraw, shrink, SIDES } from './shrink.ts';

export async function embedPortrait(url: string): Promise<string> {
  const bytes = new Uint8Array(await (await redraw(url, 'The portrait', SIDES.portrait)).arrayBuffer());
  return `data:image/jpeg;base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))}`;
}

/** Sends it to the table, and gives its id there. */
export async function sendEmbedded(access: Access, embedded: string): Promise<string> {
  const bytes = Uint8Array.from(atob(embedded.slice(embedded.indexOf(',') + 1)), (byte) =>
    byte.charCodeAt(0),
  );
  const picture = await shrink(new File([bytes], 'It'), SIDES.portrait);
  const { id } = await addPicture(access, picture);
  rememberPicture(access, id, picture);
  return id;
}
