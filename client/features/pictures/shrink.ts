import { LIMITS } from '../../../shared/limits.ts';
import { required } from '../../../shared/required.ts';

/** The longer side, in pixels, that each kind of picture is scaled down to. */
export const SIDES = { portrait: 400, scene: 1600 };

/** Far above any phone's photo. */
const MOST_FILE_BYTES = 40 * 1024 * 1024;

/** A very busy picture needs a lower one to fit. */
const QUALITIES = [0.85, 0.6, 0.3];

/** A part of a picture, as fractions of its width and height. */
export interface Frame {
  left: number;
  top: number;
  width: number;
  height: number;
}

const WHOLE: Frame = { left: 0, top: 0, width: 1, height: 1 };

/** Draws a picture afresh, no larger than `side`. Only its pixels are kept, and not where or when it was taken. */
export async function shrink(file: File, side: number, frame?: Frame): Promise<Blob> {
  if (file.size > MOST_FILE_BYTES)
    throw new Error(`${file.name} is larger than the limit of ${MOST_FILE_BYTES / 1024 / 1024} MiB.`);
  const url = URL.createObjectURL(file);
  return redraw(url, file.name, side, { frame, isVector: file.type === 'image/svg+xml' }).finally(() =>
    URL.revokeObjectURL(url),
  );
}

/** The same for a picture that the page has an address for. An `img` reads SVG too, and runs none of its scripts. */
export async function redraw(
  url: string,
  name: string,
  side: number,
  { frame = WHOLE, isVector = false } = {},
): Promise<Blob> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode().catch((cause: unknown) => {
    throw new Error(
      `${name} is not a picture that this browser can read. Try a JPEG, PNG, WebP or SVG file.`,
      { cause },
    );
  });
  // An SVG may state no size, and is as sharp at any.
  const framed = [(image.width || side) * frame.width, (image.height || side) * frame.height];
  const scale = Math.min(isVector ? Infinity : 1, side / Math.max(...framed));
  const [width, height] = framed.map((length) => Math.max(1, Math.round(length * scale))) as [number, number];
  const canvas = new OffscreenCanvas(width, height);
  const pen = required(canvas.getContext('2d'), 'canvas');
  // JPEG, which every browser can write, would turn a clear background black.
  pen.fillStyle = '#f3ebd8';
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = 'high';
  const [across, down] = [width / frame.width, height / frame.height];
  pen.drawImage(image, -frame.left * across, -frame.top * down, across, down);

  for (const quality of QUALITIES) {
    const shrunk = await canvas.convertToBlob({ type: 'image/jpeg', quality });
    if (shrunk.size <= LIMITS.pictureBytes) return shrunk;
  }
  throw new Error(`${name} has too much detail to be made small enough. Try a smaller one.`);
}
