// Whether a file holds only a picture: nothing of where, when or by whom it was made, and nothing after its end.
import { LIMITS } from '../../../shared/limits.ts';

const text = (bytes: Uint8Array, at: number, length: number) =>
  String.fromCharCode(...bytes.subarray(at, at + length));

/** The chunks that say how to draw it. */
const PNG_CHUNKS = 'IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB iCCP cICP sBIT pHYs bKGD'.split(' ');
const WEBP_CHUNKS = ['VP8 ', 'VP8L', 'VP8X', 'ALPH', 'ICCP'];

function isBarePng(bytes: Uint8Array, view: DataView): boolean {
  for (let at = 8; at + 12 <= bytes.length; at += 12 + view.getUint32(at)) {
    const type = text(bytes, at + 4, 4);
    if (!PNG_CHUNKS.includes(type)) return false;
    if (type === 'IEND') return at + 12 === bytes.length;
  }
  return false;
}

function isBareWebp(bytes: Uint8Array, view: DataView): boolean {
  let at = 12;
  while (at + 8 <= bytes.length && WEBP_CHUNKS.includes(text(bytes, at, 4)))
    at += 8 + 2 * Math.ceil(view.getUint32(at + 4, true) / 2);
  return at === bytes.length;
}

const JPEG = { scan: 0xda, end: 0xd9, firstExtra: 0xe0 };
/** Of the segments from `firstExtra` up, those that say how to draw it, by how they start. */
const JPEG_EXTRAS = ['JFIF\0', 'ICC_PROFILE\0', 'Adobe'];

/** Within image data, 0xff is followed by zero or a restart marker. */
const endOfScan = (bytes: Uint8Array, from: number) => {
  let at = bytes.indexOf(0xff, from);
  while (at >= 0 && (bytes[at + 1] === 0 || ((bytes[at + 1] ?? 0) & 0xf8) === 0xd0))
    at = bytes.indexOf(0xff, at + 2);
  return at;
};

function isBareJpeg(bytes: Uint8Array, view: DataView): boolean {
  for (let [at, count] = [2, 0]; bytes[at] === 0xff && count < LIMITS.jpegSegments; count++) {
    const marker = bytes[at + 1] ?? 0;
    if (marker === JPEG.end || at + 4 > bytes.length) return marker === JPEG.end && at + 2 === bytes.length;
    const start = text(bytes, at + 4, 12);
    if (marker >= JPEG.firstExtra && !JPEG_EXTRAS.some((each) => start.startsWith(each))) return false;
    at += 2 + view.getUint16(at + 2);
    if (marker === JPEG.scan) at = endOfScan(bytes, at);
  }
  return false;
}

/** False too for any format that the server does not take. */
export function isBarePicture(file: ArrayBuffer): boolean {
  const [bytes, view] = [new Uint8Array(file), new DataView(file)];
  if (text(bytes, 0, 4) === '\x89PNG') return isBarePng(bytes, view);
  if (text(bytes, 0, 2) === '\xff\xd8') return isBareJpeg(bytes, view);
  return text(bytes, 8, 4) === 'WEBP' && isBareWebp(bytes, view);
}
