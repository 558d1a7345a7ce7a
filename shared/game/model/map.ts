import type { z } from 'zod';
import type { stored } from './stored.ts';

/** In feet from the map's top left corner. */
export type Point = z.infer<typeof stored.point>;

/** A line, a filled shape, or with `text` a label at its first point. */
export type Sketch = z.infer<typeof stored.sketch>;
export type SketchColour = NonNullable<Sketch['colour']>;

/** B1: a scene's map, without what is on it. */
export type Ground = z.infer<typeof stored.ground>;

/** Where each character stands is kept with that character. */
export interface MapView extends Ground {
  sketches: Sketch[];
}

/** A map that has not been laid out yet. */
export type MapPlan = z.infer<typeof stored.mapPlan>;

/** B6: a circle on the map. */
export interface Area {
  at: Point;
  radius: number;
}

export const MAP_LIMITS = {
  /** In feet. */
  side: 20_000,
  sketches: 200,
  sketchPoints: 250,
  /** The bends in one move. */
  via: 20,
} as const;
