// What can be drawn on a board, as its children. Lengths are feet.
import type { ReactNode } from 'react';
import type { Point } from '../../../../shared/game/client.ts';
import { classes } from '../../../ui/index.ts';
import { clamp } from './camera.ts';
import { placedAt, useBoard } from './context.ts';
import './marks.css';

export type Tone = 'plain' | 'red' | 'blue' | 'green' | 'gold';

/** Holds SVG shapes. */
export function Drawing({ className, children }: { className?: string; children: ReactNode }) {
  const { width, height } = useBoard().map;
  return (
    <svg className={classes('map-drawing', className)} viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {children}
    </svg>
  );
}

/** An area, or with `faint` only its edge. */
export function Circle(props: { at: Point; radius: number; tone?: Tone; faint?: boolean }) {
  const { at, radius, tone = 'red', faint } = props;
  return (
    <Drawing className={`tone-${tone}`}>
      <circle className="map-area under" cx={at.x} cy={at.y} r={radius} />
      <circle className={classes('map-area', faint && 'faint')} cx={at.x} cy={at.y} r={radius} />
    </Drawing>
  );
}

export function Line({ path, tone = 'blue' }: { path: readonly Point[]; tone?: Tone }) {
  const points = path.map(({ x, y }) => `${x},${y}`).join(' ');
  return (
    <Drawing className={`tone-${tone}`}>
      <polyline className="map-line under" points={points} />
      <polyline className="map-line" points={points} />
      <path className="map-line stops" d={path.map(({ x, y }) => `M${x} ${y}Z`).join('')} />
    </Drawing>
  );
}

interface TagProps {
  at: Point;
  /** Where its line comes from. It keeps to that side, so as not to hide whoever the line is heading for. */
  from?: Point;
  tone?: Tone;
  children: ReactNode;
}

/** A few words by a point. On a touch screen they are above it, clear of the finger. */
export function Tag({ at, from = at, tone = 'blue', children }: TagProps) {
  const { map, camera, size } = useBoard();
  const { x, y, scale } = camera.get();
  const [across, down] = [(x + at.x * scale) / size.get().width, y + at.y * scale];
  // It slides toward the middle of the window, so that it is never cut off at an edge.
  const style = { ...placedAt(at, map), '--across': `${-100 * clamp(across, 0, 1)}%` };
  return (
    <span
      className={classes('map-tag', `tone-${tone}`, down < 130 && 'below', from.y > at.y && 'trailing')}
      style={style}
    >
      {children}
    </span>
  );
}
