import type { Point } from '../../../../shared/game/client.ts';

/** The point so many feet off on a heading, which need not be a whole one. */
export function pointOff({ x, y }: Point, heading: number, feet: number): Point {
  const angle = (heading * Math.PI) / 8;
  return { x: x + feet * Math.sin(angle), y: y - feet * Math.cos(angle) };
}

/** The path of a slice of a circle, about a heading. `width` is in sixteenths. */
export function wedge(at: Point, heading: number, width: number, feet: number): string {
  const [from, to] = [pointOff(at, heading - width / 2, feet), pointOff(at, heading + width / 2, feet)];
  return `M${at.x} ${at.y}L${from.x} ${from.y}A${feet} ${feet} 0 0 1 ${to.x} ${to.y}Z`;
}
