import { createHmac } from 'node:crypto';
import { JPG } from 'image-size/types/jpg';
import { PNG } from 'image-size/types/png';
import { WEBP } from 'image-size/types/webp';
import type { ImportLimits } from '../../shared/engine/log/transfer.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { PictureQuota } from '../stores/store.ts';
import { megabytes } from './lines.ts';

/** SVG is left out because it can hold scripts. `isWhole` tells a file that was cut short, which a header does not. */
const FORMATS = [
  { type: 'image/png', reader: PNG, isWhole: (bytes: Buffer) => bytes.includes('IEND') },
  {
    type: 'image/jpeg',
    reader: JPG,
    isWhole: (bytes: Buffer) =>
      bytes.lastIndexOf('ffd9', undefined, 'hex') > bytes.lastIndexOf('ffda', undefined, 'hex'),
  },
  { type: 'image/webp', reader: WEBP, isWhole: (bytes: Buffer) => bytes.readUInt32LE(4) + 8 <= bytes.length },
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
    const { width, height } = format.reader.calculate(bytes);
    if (Math.max(width, height) > limits.pictureSide)
      return `it is ${width} by ${height} pixels, and the limit is ${limits.pictureSide} each way`;
    return width > 0 && height > 0 && format.isWhole(bytes) ? undefined : damaged;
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
