import { LIMITS } from '../../../shared/limits.ts';
import { draw, isSvg, load, WHOLE, withAddress, type Frame } from './canvas.ts';

/** The longer side, in pixels, that each kind of picture is scaled down to. */
export const SIDES = { portrait: 400, scene: 1600, handout: 2048 };

/** Far above any phone's photo. */
const MOST_FILE_BYTES = 40 * 1024 * 1024;

/** A very busy picture needs a lower one to fit. */
const QUALITIES = [0.85, 0.6, 0.3];

/** Draws a picture afresh, no larger than `side`. Only its pixels are kept, and not where or when it was taken. */
export const shrink = (file: File, side: number, frame?: Frame): Promise<Blob> =>
  withAddress(file, MOST_FILE_BYTES, (url) => redraw(url, file.name, side, { frame, isVector: isSvg(file) }));

/** The same for a picture that the page has an address for. An `img` reads SVG too, and runs none of its scripts. */
export async function redraw(
  url: string,
  name: string,
  side: number,
  { frame = WHOLE, isVector = false } = {},
): Promise<Blob> {
  const image = await load(url, name);
  // An SVG may state no size, and is as sharp at any.
  const framed = [(image.width || side) * frame.width, (image.height || side) * frame.height];
  const scale = Math.min(isVector ? Infinity : 1, side / Math.max(...framed));
  const [width, height] = framed.map((length) => Math.max(1, Math.round(length * scale))) as [number, number];
  const canvas = draw(image, width, height, frame);

  for (const quality of QUALITIES) {
    const shrunk = await canvas.convertToBlob({ type: 'image/jpeg', quality });
    if (shrunk.size <= LIMITS.pictureBytes) return shrunk;
  }
  throw new Error(`${name} has too much detail to be made small enough. Try a smaller one.`);
}
