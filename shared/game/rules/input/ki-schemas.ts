import { z } from 'zod';
import { name, whole } from '../../../engine/index.ts';
import { LIMITS } from '../../../limits.ts';
import { WIDEST_RADIUS } from '../../content/powers/ki-chart.ts';
import { note } from '../../model/fields.ts';
import { stored } from '../../model/stored.ts';

const range = z.union([z.literal('touch'), whole(1, 10_000_000)]);

const specials = z
  .strictObject({
    ...stored.specials.shape,
    stasis: z.strictObject({ strength: whole(1, 1000), rounds: whole(1, 1000) }),
    wideRadius: whole(0, WIDEST_RADIUS),
    multiple: whole(0, 10),
  })
  .partial();

/** `damage` is the dice to add. `range` and each special are the technique's new totals. */
export const design = z
  .strictObject({ damage: z.string().max(LIMITS.notationLength), range, specials })
  .partial();
export type Design = z.infer<typeof design>;

export const technique = stored.technique.extend({
  name,
  dice: z
    .array(z.strictObject({ count: whole(1, LIMITS.dicePerRoll), factor: z.literal([1, 10, 100]) }))
    .max(3),
  range,
  specials,
});

/** K11: above `cost`, a technique is refused, or carries `reason` as its risk. */
export const kiCap = stored.kiCap.extend({ reason: note });
