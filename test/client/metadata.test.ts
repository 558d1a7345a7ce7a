import { expect, test } from 'vitest';
import { isBarePicture } from '../../client/features/pictures/metadata.ts';
import { png } from '../support/pictures.ts';

const hex = (text: string) => Buffer.from(text).toString('hex');

const withComment = png('').toString('hex');
const PNG = withComment.replace(new RegExp(`00000008${hex('tEXt')}.{24}`), '');

const segment = (marker: string, text: string) =>
  `ff${marker}${(text.length + 2).toString(16).padStart(4, '0')}${hex(text)}`;
const SCAN = `${segment('da', 'scan')}12ff0034ffd056`;
const jpeg = (...parts: string[]) => `ffd8${segment('e0', 'JFIF\0')}${parts.join('')}ffd9`;

const webp = (...types: string[]) =>
  `${hex('RIFF')}00000000${hex('WEBP')}${types.map((type) => `${hex(type)}010000002a00`).join('')}`;

test.each([
  ['a bare PNG', PNG, true],
  ['a PNG with a comment', withComment, false],
  ['a PNG with something after its end', `${PNG}00`, false],
  ['half a PNG', PNG.slice(0, 90), false],
  ['a JPEG of two scans, with a colour profile', jpeg(segment('e2', 'ICC_PROFILE\0'), SCAN, SCAN), true],
  ["a camera's JPEG", jpeg(segment('e1', 'Exif\0\0'), SCAN), false],
  ['a JPEG with a comment between its scans', jpeg(SCAN, segment('fe', 'Mine'), SCAN), false],
  ['a JPEG with another after its end', jpeg(SCAN) + jpeg(SCAN), false],
  ['half a JPEG', jpeg(SCAN).slice(0, -4), false],
  ['a bare WebP', webp('VP8X', 'ALPH', 'VP8 '), true],
  ['a WebP with XMP', webp('VP8X', 'VP8 ', 'XMP '), false],
  ['a GIF', hex('GIF89a'), false],
  ['nothing', '', false],
])('whether a map is kept as it is: %s', (_, bytes, isBare) => {
  expect(isBarePicture(Uint8Array.from(Buffer.from(bytes, 'hex')).buffer)).toBe(isBare);
});
