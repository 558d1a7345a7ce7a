import { createHmac } from 'node:crypto';
import { JPG } from 'image-size/types/jpg';
import { PNG } from 'image-size/types/png';
import { WEBP } from 'image-size/types/webp';
import type { ImportLimits } from '../../shared/engine/log/transfer.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { PictureQuota } from '../stores/store.ts';
import { megabytes } from './lines.ts';

/** G9: the reader goes a byte at a time through whatever is no segment, so it is given only those before the image data. */
function jpegHeader(bytes: Buffer): Buffer | undefined {
  for (let [at, count] = [2, 0]; bytes[at] === 0xff && count < LIMITS.jpegSegments; count++) {
    if (bytes[at + 1] === 0xda) return bytes.includes('ffd9', at, 'hex') ? bytes.subarray(0, at) : undefined;
    at += 2 + bytes.readUInt16BE(at + 2);
  }
  return undefined;
}

/** SVG is left out because it can hold scripts. `toMeasure` gives the part that says its size, or nothing if it was cut short. */
const FORMATS = [
  {
    type: 'image/png',
    reader: PNG,
    toMeasure: (bytes: Buffer) => (bytes.includes('IEND') ? bytes : undefined),
  },
  { type: 'image/jpeg', reader: JPG, toMeasure: jpegHeader },
  {
    type: 'image/webp',
    reader: WEBP,
    toMeasure: (bytes: Buffer) => (bytes.readUInt32LE(4) + 8 <= bytes.length ? bytes : undefined),
  },
];

type PictureLimits = Pick<
  ImportLimits,
  'pictureBytes' | 'pictureSide' | 'gmPictureBytes' | 'playerPictureBytes' | 'picturesPerQuota'
>;

export const PICTURE_TOO_LARGE = `it is larger than the limit of ${megabytes(LIMITS.pictureBytes)}`;

/** By its bytes, whatever its sender called it. */
export const pictureType = (bytes: Buffer) => FORMATS.find(({ reader }) => reader.validate(bytes))?.type;

/** Why these bytes cannot be kept as a picture, as a clause. A small file can unpack to gigabytes, so pixels count too. */
export function whyNotPicture(bytes: Buffer, limits: PictureLimits = LIMITS): string | undefined {
  if (bytes.length === 0) return 'it is empty';
  if (bytes.length > limits.pictureBytes) return PICTURE_TOO_LARGE;
  const damaged = 'it is damaged or cut short';
  try {
    const format = FORMATS.find(({ reader }) => reader.validate(bytes));
    if (!format) return 'it is not a PNG, JPEG or WebP file';
    const part = format.toMeasure(bytes);
    if (!part) return damaged;
    const { width, height } = format.reader.calculate(part);
    if (Math.max(width, height) > limits.pictureSide)
      return `it is ${width} by ${height} pixels, and the limit is ${limits.pictureSide} each way`;
    return width > 0 && height > 0 ? undefined : damaged;
  } catch {
    return damaged;
  }
}

/**
 * The same bytes get the same id, so sending a picture twice costs nothing.
 * G7: by way of the table's secret, so that no one can work out the id of a picture that they suspect the GM of having.
 */
export const pictureIdOf = (secret: string, isGm: boolean, bytes: Buffer) =>
  `${isGm ? 'gm' : 'player'}-${createHmac('sha256', secret).update('picture ').update(bytes).digest('hex').slice(0, 32)}`;

export const quotaOf = (pictureId: string, limits: PictureLimits = LIMITS): PictureQuota =>
  pictureId.startsWith('gm-')
    ? { prefix: 'gm-', bytes: limits.gmPictureBytes, count: limits.picturesPerQuota }
    : { prefix: 'player-', bytes: limits.playerPictureBytes, count: limits.picturesPerQuota };

export const describeQuota = ({ prefix, bytes, count }: PictureQuota) =>
  `the ${prefix === 'gm-' ? "GM's" : "players'"} pictures at a table may come to ${megabytes(bytes)}, in ${count} files`;
