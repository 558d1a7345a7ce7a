// B2, B4, B6: measuring on the map. The screens use these too, so that they show what the rules will find.
import type { Area, Ground, Point } from './map.ts';
import type { Size } from './terms.ts';

export interface Token {
  at: Point;
  size?: Size;
}

/** The side of a square of the grid, and the step to which every distance is rounded. */
export const SQUARE = 5;

const ACROSS: Partial<Record<Size, number>> = { large: 10, huge: 15, gargantuan: 20, colossal: 30 };

export const radiusOf = ({ size }: Pick<Token, 'size'>) => ((size && ACROSS[size]) ?? SQUARE) / 2;

/** How far a large token sticks out past a medium one. */
const bulkOf = (token: Token) => radiusOf(token) - SQUARE / 2;

/** Not `Math.hypot`, whose last digit differs between engines. */
export const between = (one: Point, other: Point) =>
  Math.sqrt((one.x - other.x) * (one.x - other.x) + (one.y - other.y) * (one.y - other.y));

export const toFives = (feet: number) => SQUARE * Math.round(feet / SQUARE);

export const toHundredths = (feet: number) => Math.round(feet * 100) / 100;

export const lengthOf = (path: readonly Point[]) =>
  path.reduce((feet, point, index) => feet + between(path[index - 1] ?? point, point), 0);

export const distanceBetween = (one: Token, other: Token) =>
  toFives(Math.max(0, between(one.at, other.at) - bulkOf(one) - bulkOf(other)));

export const isInArea = (token: Token, { at, radius }: Area) =>
  between(token.at, at) <= radius + radiusOf(token);

export const isOnMap = ({ width, height }: Ground, { x, y }: Point) =>
  x >= 0 && y >= 0 && x <= width && y <= height;

export const keptOnMap = ({ width, height }: Ground, { x, y }: Point): Point => ({
  x: toHundredths(Math.max(0, Math.min(width, x))),
  y: toHundredths(Math.max(0, Math.min(height, y))),
});

/** The nearest place at which a token fills whole squares. */
export function onGrid({ x, y }: Point, size?: Size): Point {
  const offset = radiusOf({ size }) % SQUARE;
  return { x: toFives(x - offset) + offset, y: toFives(y - offset) + offset };
}

/** The point so far from one towards another. From a point to itself, the way is east. */
export function pointAlong(from: Point, to: Point, feet: number): Point {
  const length = between(from, to);
  const [dx, dy] = length > 0 ? [(to.x - from.x) / length, (to.y - from.y) / length] : [1, 0];
  return { x: toHundredths(from.x + dx * feet), y: toHundredths(from.y + dy * feet) };
}

/** Where a straight line first brings a mover within reach of a target. */
export const pointWithin = (mover: Token, target: Token, reach: number): Point =>
  distanceBetween(mover, target) <= reach
    ? mover.at
    : pointAlong(target.at, mover.at, reach + bulkOf(mover) + bulkOf(target));

export type MoveCost = 'move' | 'double' | 'run';

/** B4: how far a move under way has gone, and how far it can go for each cost that its mover can still pay. */
export interface Movement {
  feet: number;
  limits: { feet: number; cost: MoveCost }[];
}

/** The first limit that a further path keeps to. */
export const limitFor = <Limit extends { feet: number }>(
  movement: { feet: number; limits: Limit[] },
  feet: number,
) => movement.limits.find((limit) => toFives(movement.feet + feet) <= limit.feet);

/** What the whole move costs with a further path. Nothing, if that is too far. */
export const costOfMove = (movement: Movement, feet: number) => limitFor(movement, feet)?.cost;
