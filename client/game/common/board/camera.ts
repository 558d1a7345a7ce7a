import { SQUARE, type Point } from '../../../../shared/game/client.ts';
import type { TokenLook } from './types.ts';

export interface Size {
  width: number;
  height: number;
}

/** `x` and `y` are where the map's corner is in its window, in pixels. `scale` is pixels to the foot. */
export interface Camera extends Point {
  scale: number;
}

const CLOSEST = 40;
/** Further out, a token is too small for a finger. */
const USABLE = 4.6;
/** A small map, or a tight party, is not blown up past this unasked. */
const ROOMY = 14;
const MARGIN = 8;
/** The controls lie within this many pixels of the window's edge. */
const EDGE = 56;

export const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

export const toFeet = ({ x, y, scale }: Camera, pixel: Point): Point => ({
  x: (pixel.x - x) / scale,
  y: (pixel.y - y) / scale,
});

const scaleToHold = (feet: Size, window: Size) =>
  Math.min((window.width - 2 * MARGIN) / feet.width, (window.height - 2 * MARGIN) / feet.height);

const centredOn = (at: Point, scale: number, window: Size): Camera => ({
  x: window.width / 2 - at.x * scale,
  y: window.height / 2 - at.y * scale,
  scale,
});

export const showingAll = (map: Size, window: Size) =>
  centredOn({ x: map.width / 2, y: map.height / 2 }, Math.min(CLOSEST, scaleToHold(map, window)), window);

/** The middle of the window stays on the map, so that it cannot be lost. */
export const keptOn = ({ x, y, scale }: Camera, map: Size, window: Size): Camera => ({
  x: clamp(x, window.width / 2 - map.width * scale, window.width / 2),
  y: clamp(y, window.height / 2 - map.height * scale, window.height / 2),
  scale,
});

/** Whatever is under `pixel` stays there. */
export function zoomed(camera: Camera, factor: number, pixel: Point, map: Size, window: Size): Camera {
  const furthest = Math.min(camera.scale, 0.8 * showingAll(map, window).scale);
  const scale = clamp(camera.scale * factor, furthest, CLOSEST);
  const at = toFeet(camera, pixel);
  return { x: pixel.x - at.x * scale, y: pixel.y - at.y * scale, scale };
}

/** Moved no further than it takes to bring a point well inside the window. */
export function revealing({ x, y, scale }: Camera, at: Point, map: Size, window: Size): Camera {
  const along = (corner: number, feet: number, side: keyof Size) => {
    const [pixel, length] = [corner + feet * scale, window[side]];
    const isAllShown = corner >= 0 && corner + map[side] * scale <= length;
    const [edge, inside] = [Math.min(EDGE, length / 2), Math.min(1.6 * EDGE, length / 2)];
    if (isAllShown || (pixel >= edge && pixel <= length - edge)) return corner;
    return corner + clamp(pixel, inside, length - inside) - pixel;
  };
  return { x: along(x, at.x, 'width'), y: along(y, at.y, 'height'), scale };
}

/** With no room spent on what lies past the map's edge. */
export function filling({ x, y, scale }: Camera, map: Size, window: Size): Camera {
  const along = (corner: number, spare: number) => (spare > 0 ? spare / 2 : clamp(corner, spare, 0));
  return {
    x: along(x, window.width - map.width * scale),
    y: along(y, window.height - map.height * scale),
    scale,
  };
}

export type Framed = Pick<TokenLook, 'at' | 'shape' | 'isCloseUp'>;

/** How many times as far off as usual the map can be, since its tokens have large shapes of their own. */
export const bulkOf = (tokens: readonly Framed[]) =>
  tokens.some(({ isCloseUp }) => isCloseUp)
    ? 1
    : Math.max(SQUARE, ...tokens.map(({ shape }) => shape?.feet ?? 0)) / SQUARE;

export const isUsableWhole = (map: Size, window: Size, tokens: readonly Framed[]) =>
  scaleToHold(map, window) >= USABLE / bulkOf(tokens);

/** The whole map if its tokens can be used at that size. If not, as many of them as fit, and always the first. */
export function firstFraming(map: Size, window: Size, tokens: readonly Framed[]): Camera {
  const close = tokens.filter(({ isCloseUp }) => isCloseUp);
  const places = (close.length > 0 ? close : tokens).map(({ at }) => at);
  const bulk = bulkOf(tokens);
  const room = Math.max(15 * bulk, ...close.map(({ shape }) => 0.7 * (shape?.feet ?? 0)));
  const [first] = places;
  if (isUsableWhole(map, window, tokens) || !first) return showingAll(map, window);

  const span = (axis: keyof Point) => {
    const values = places.map((place) => place[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, length: most - least + room };
  };
  const [across, down] = [span('x'), span('y')];
  const scale = clamp(
    scaleToHold({ width: across.length, height: down.length }, window),
    USABLE / bulk,
    ROOMY / bulk,
  );
  const middle = { x: across.middle, y: down.middle };
  return filling(revealing(centredOn(middle, scale, window), first, map, window), map, window);
}
