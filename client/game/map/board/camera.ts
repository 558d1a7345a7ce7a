import type { Point } from '../../../../shared/game/client.ts';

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
const USABLE = 5;
/** A small map, or a tight party, is not blown up past this unasked. */
const ROOMY = 14;
const MARGIN = 8;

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
export function revealing(camera: Camera, at: Point, window: Size): Camera {
  const along = (corner: number, feet: number, length: number) => {
    const pixel = corner + feet * camera.scale;
    const [edge, inside] = [Math.min(28, length / 2), Math.min(90, length / 2)];
    return pixel >= edge && pixel <= length - edge
      ? corner
      : corner + clamp(pixel, inside, length - inside) - pixel;
  };
  return { ...camera, x: along(camera.x, at.x, window.width), y: along(camera.y, at.y, window.height) };
}

/** The whole map if its tokens can be used at that size. If not, as many of `places` as fit, and always the first. */
export function firstFraming(map: Size, window: Size, places: readonly Point[]): Camera {
  const whole = showingAll(map, window);
  const [first] = places;
  if (whole.scale >= USABLE || !first) return whole;

  const span = (axis: keyof Point) => {
    const values = places.map((place) => place[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, length: most - least + 15 };
  };
  const [across, down] = [span('x'), span('y')];
  const scale = clamp(scaleToHold({ width: across.length, height: down.length }, window), USABLE, ROOMY);
  const middle = { x: across.middle, y: down.middle };
  const { x, y } = revealing(centredOn(middle, scale, window), first, window);
  // No room is spent on what lies past the map's edge.
  const filling = (corner: number, spare: number) => (spare > 0 ? spare / 2 : clamp(corner, spare, 0));
  return {
    x: filling(x, window.width - map.width * scale),
    y: filling(y, window.height - map.height * scale),
    scale,
  };
}
