import { required } from '../../../shared/required.ts';

/** A part of a picture, as fractions of its width and height. */
export interface Frame {
  left: number;
  top: number;
  width: number;
  height: number;
}

export const WHOLE: Frame = { left: 0, top: 0, width: 1, height: 1 };

export const isSvg = (file: File) => file.type === 'image/svg+xml';

/** Lends `work` an address for a file, unless it is over `mostBytes`. */
export async function withAddress(file: File, mostBytes: number, work: (url: string) => Promise<Blob>) {
  if (file.size > mostBytes)
    throw new Error(`${file.name} is larger than the limit of ${mostBytes / 1024 / 1024} MiB.`);
  const url = URL.createObjectURL(file);
  return work(url).finally(() => URL.revokeObjectURL(url));
}

export async function load(url: string, name: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode().catch((cause: unknown) => {
    throw new Error(
      `${name} is not a picture that this browser can read. Try a JPEG, PNG, WebP or SVG file.`,
      { cause },
    );
  });
  return image;
}

export function draw(image: HTMLImageElement, width: number, height: number, frame = WHOLE): OffscreenCanvas {
  const canvas = new OffscreenCanvas(width, height);
  const pen = required(canvas.getContext('2d'), 'canvas');
  // JPEG, which every browser can write, would turn a clear background black.
  pen.fillStyle = '#f3ebd8';
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = 'high';
  const [across, down] = [width / frame.width, height / frame.height];
  pen.drawImage(image, -frame.left * across, -frame.top * down, across, down);
  return canvas;
}
