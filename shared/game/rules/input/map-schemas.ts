import { z } from 'zod';
import { ids, name } from '../../../engine/index.ts';
import { pictureId } from '../../model/fields.ts';
import { MAP_LIMITS } from '../../model/map.ts';
import { SKETCH_COLOURS } from '../../model/terms.ts';

const feet = z.number().min(0).max(MAP_LIMITS.side);

export const point = z.strictObject({ x: feet, y: feet });

const groundFields = {
  width: feet.min(10),
  height: feet.min(10),
  picture: pictureId.optional(),
  grid: z.boolean().optional(),
};

export const sketchFields = {
  points: z.array(point).min(1).max(MAP_LIMITS.sketchPoints),
  colour: z.enum(SKETCH_COLOURS).optional(),
  filled: z.boolean().optional(),
  text: name.optional(),
};

export const mapFields = {
  ...groundFields,
  sketches: z.array(z.strictObject(sketchFields)).max(MAP_LIMITS.sketches).optional(),
};

/** B6: a circle in place of a list of targets. Any targets are added to it, and those in `except` left out. */
export const areaFields = { at: point.optional(), radius: feet.optional(), except: ids.optional() };

/** B5: the character first moves into reach. */
export const approachField = { approach: z.boolean().optional() };
