import {
  keptOnMap,
  onGrid,
  radiusOf,
  type Ground,
  type Point,
  type Token,
} from '../../../../shared/game/client.ts';
import { clamp } from './camera.ts';

/** Where a token that is let go here comes to rest: on a grid, squarely on its cells. */
export function restingPlace({ at, size }: Token, map: Ground): Point {
  if (!map.grid) return keptOnMap(map, at);
  const radius = radiusOf({ size });
  const inside = { x: clamp(at.x, radius, map.width - radius), y: clamp(at.y, radius, map.height - radius) };
  return keptOnMap(map, onGrid(inside, size));
}

export const isSamePlace = (one: Point, other: Point) => one.x === other.x && one.y === other.y;
