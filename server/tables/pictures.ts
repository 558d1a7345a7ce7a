import { createHmac } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { JPG } from 'image-size/types/jpg';
import { PNG } from 'image-size/types/png';
import { WEBP } from 'image-size/types/webp';
import { NO_IMPORT_LIMITS, type ImportLimits } from '../../shared/engine/history/transfer.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { PictureQuota, Store, StoredPicture } from '../stores/store.ts';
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
    toMeasure: (bytes: Buffer) => (bytes.lastIndexOf('IEND') >= 0 ? bytes : undefined),
  },
  { type: 'image/jpeg', reader: JPG, toMeasure: jpegHeader },
  {
    type: 'image/webp',
    reader: WEBP,
    toMeasure: (bytes: Buffer) => (bytes.readUInt32LE(4) + 8 <= bytes.length ? bytes : undefined),
  },
];

export interface PictureSize {
  bytes: number;
  side: number;
  pixels: number;
}

/** The most that one picture may be. */
export const largestPicture = (fromGm: boolean, limits: ImportLimits = LIMITS): PictureSize =>
  fromGm
    ? { bytes: limits.largePictureBytes, side: limits.largePictureSide, pixels: limits.largePicturePixels }
    : { bytes: limits.pictureBytes, side: limits.pictureSide, pixels: Infinity };

const isGms = (pictureId: string) => pictureId.startsWith('gm-');

const DAMAGED = 'it is damaged or cut short';
export const pictureTooLarge = ({ bytes }: PictureSize) =>
  `it is larger than the limit of ${megabytes(bytes)}`;

/** By its bytes, whatever its sender called it. */
export const pictureType = (bytes: Buffer) => FORMATS.find(({ reader }) => reader.validate(bytes))?.type;

/** Why these bytes cannot be kept as a picture, as a clause. A small file can unpack to gigabytes, so pixels count too. */
export function whyNotPicture(bytes: Buffer, most: PictureSize): string | undefined {
  if (bytes.length === 0) return 'it is empty';
  if (bytes.length > most.bytes) return pictureTooLarge(most);
  try {
    const format = FORMATS.find(({ reader }) => reader.validate(bytes));
    if (!format) return 'it is not a PNG, JPEG or WebP file';
    const part = format.toMeasure(bytes);
    if (!part) return DAMAGED;
    const { width, height } = format.reader.calculate(part);
    if (Math.max(width, height) > most.side)
      return `it is ${width} by ${height} pixels, and the limit is ${most.side} each way`;
    if (width * height > most.pixels)
      return `it is ${width} by ${height} pixels, and the limit is ${most.pixels.toLocaleString('en')} in all`;
    return width > 0 && height > 0 ? undefined : DAMAGED;
  } catch {
    return DAMAGED;
  }
}

/** An id that ends in this and eight more digits holds its picture's checksum, and so takes that into every copy. */
const CHECKSUM_MARK = 'c4ec45a2';
const CHECKSUM_LENGTH = 8;

const checksumOf = (bytes: Buffer) => crc32(bytes).toString(16).padStart(CHECKSUM_LENGTH, '0');

const HIDDEN_LENGTH = 16;
const SEAT_MARK_LENGTH = 6;

const signer = (secret: string, what: string) => createHmac('sha256', secret).update(`${what} `);

/** The ids of one seat's pictures start alike, so that they can be counted. */
const seatMarkOf = (secret: string, seatId: string) =>
  signer(secret, 'pictures of').update(seatId).digest('hex').slice(0, SEAT_MARK_LENGTH);

/**
 * From a seat, or else the GM. The same bytes get the same id, so sending a picture twice costs nothing.
 * G7: by way of the table's secret, so that no one can work out the id of a picture that they suspect the GM of having.
 */
export function pictureIdOf(secret: string, seatId: string | undefined, bytes: Buffer): string {
  const mark = seatId === undefined ? '' : seatMarkOf(secret, seatId);
  const hidden = (mark + signer(secret, 'picture').update(bytes).digest('hex')).slice(0, HIDDEN_LENGTH);
  return `${seatId === undefined ? 'gm' : 'player'}-${hidden}${CHECKSUM_MARK}${checksumOf(bytes)}`;
}

/** G9: whether a seat's new picture, with the others that it has sent, stays within its share of the players' quota. */
export async function fitsSeatShare(store: Store, tableId: string, { id, bytes }: StoredPicture) {
  const prefix = id.slice(0, 'player-'.length + SEAT_MARK_LENGTH);
  const others = (await store.pictures(tableId)).filter(
    (each) => each.id.startsWith(prefix) && each.id !== id,
  );
  return (
    others.length < LIMITS.picturesPerSeat &&
    others.reduce((sum, each) => sum + each.bytes, bytes.length) <= LIMITS.seatPictureBytes
  );
}

export const SEAT_SHARE = `one seat's pictures may come to ${megabytes(LIMITS.seatPictureBytes)}, in ${LIMITS.picturesPerSeat} files`;

/** As `whyNotPicture`, for one that was stored. Where its id holds no checksum, only damage to its outline shows. */
export function whyNotStoredPicture({ id, bytes }: StoredPicture, limits: ImportLimits): string | undefined {
  const isChanged = id.slice(0, -CHECKSUM_LENGTH).endsWith(CHECKSUM_MARK) && !id.endsWith(checksumOf(bytes));
  return whyNotPicture(bytes, largestPicture(isGms(id), limits)) ?? (isChanged ? DAMAGED : undefined);
}

/** Null for one that is not there, or is damaged. */
export async function soundPicture(store: Store, tableId: string, id: string): Promise<Buffer | null> {
  const bytes = await store.picture(tableId, id);
  return bytes && !whyNotStoredPicture({ id, bytes }, NO_IMPORT_LIMITS) ? bytes : null;
}

export const quotaOf = (pictureId: string, limits: ImportLimits = LIMITS): PictureQuota =>
  isGms(pictureId)
    ? { prefix: 'gm-', bytes: limits.gmPictureBytes, count: limits.picturesPerQuota }
    : { prefix: 'player-', bytes: limits.playerPictureBytes, count: limits.picturesPerQuota };

export const describeQuota = ({ prefix, bytes, count }: PictureQuota) =>
  `the ${prefix === 'gm-' ? "GM's" : "players'"} pictures at a table may come to ${megabytes(bytes)}, in ${count} files`;
