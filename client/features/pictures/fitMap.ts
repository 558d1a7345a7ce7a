import { LIMITS } from '../../../shared/limits.ts';
import { draw, isSvg, load, withAddress } from './canvas.ts';
import { isBarePicture } from './metadata.ts';

/** A map maker's PNG can run to a hundred. */
const MOST_FILE_BYTES = 200 * 1024 * 1024;

/** A drawing has no size of its own. */
const SVG_SIDE = 4096;

const LOSSLESS = { type: 'image/png' };
const LOSSY = [0.92, 0.8].map((quality) => ({ type: 'image/jpeg', quality }));

/** What is left of each side, each time that no format fits. */
const STEP = 0.85;
const MOST_STEPS = 10;

/** The file itself, if it is within the GM's limits and holds no metadata. Or else it is drawn afresh, as large as fits. */
export const fitMap = (file: File): Promise<Blob> =>
  withAddress(file, MOST_FILE_BYTES, async (url) => {
    const image = await load(url, file.name);
    const [width, height] = [image.width || SVG_SIDE, image.height || SVG_SIDE];
    const side = Math.max(width, height);
    const scale = isSvg(file)
      ? SVG_SIDE / side
      : Math.min(1, LIMITS.largePictureSide / side, Math.sqrt(LIMITS.largePicturePixels / (width * height)));
    const isSmall = file.size <= LIMITS.largePictureBytes;
    if (scale === 1 && isSmall && isBarePicture(await file.arrayBuffer())) return file;

    const formats = isSmall && file.type !== 'image/jpeg' ? [LOSSLESS, ...LOSSY] : LOSSY;
    for (let step = 0; step < MOST_STEPS; step++) {
      const fit = (length: number) => Math.max(1, Math.floor(length * scale * STEP ** step));
      // A phone may refuse so large a canvas, and take a smaller one.
      const drawn = await encode(image, fit(width), fit(height), formats).catch(() => undefined);
      if (drawn) return drawn;
    }
    throw new Error(`${file.name} is too large for this browser to scale down. Try a smaller one.`);
  });

async function encode(image: HTMLImageElement, width: number, height: number, formats: ImageEncodeOptions[]) {
  const canvas = draw(image, width, height);
  for (const format of formats) {
    const encoded = await canvas.convertToBlob(format);
    if (encoded.size <= LIMITS.largePictureBytes) return encoded;
  }
  return undefined;
}
