import { z } from 'zod';
import { tagged } from '../../../engine/index.ts';
import { stored } from '../stored.ts';

const { characterRef: characterId, point } = stored;
const feet = z.number().min(0);

export const mapEvents = [
  /** `scale` multiplies every place on a map that is there already, so that each keeps its spot on the picture. */
  tagged('MapSet', { ...stored.ground.shape, scale: feet.optional(), isChange: z.boolean().optional() }),
  tagged('MapRemoved', { isReplaced: z.boolean().optional() }),
  /** `isNew` is the drawing that a map comes with. */
  tagged('Sketched', { sketches: stored.list(stored.sketch, 1000), isNew: z.boolean().optional() }),
  tagged('Erased', { sketchIds: stored.list(stored.id, 1000) }),
  /** It is put there, and does not walk. `why` is given unless the GM chose the place. */
  tagged('Placed', {
    characterId,
    at: point.nullable(),
    why: z.enum(['arrival', 'shove', 'carried']).optional(),
  }),
  tagged('Moved', {
    characterId,
    to: point,
    via: stored.list(point, 100).optional(),
    feet,
    /** It closes with them, as part of an attack or the like. */
    towardId: characterId.optional(),
    /** Z5: its rider asked for it. */
    isRidden: z.boolean().optional(),
    /** B4: the whole of the move under way, if actions are being counted, and how many it has taken. */
    soFar: z.strictObject({ feet, actions: z.int().min(0), isRun: z.boolean().optional() }).optional(),
  }),
  /** B9: from now on they go where the carrier does. */
  tagged('Carried', { characterId, carrierId: characterId, isSeated: z.boolean().optional() }),
  /** `isParted` is when one of the two has gone elsewhere, and no other event tells of it. */
  tagged('SetDown', { characterId, carrierId: characterId, isParted: z.boolean().optional() }),
  /** `unseenIds` are the hidden whom it caught. */
  tagged('AreaPlaced', {
    at: point,
    radius: feet,
    unseenIds: stored.ids.optional(),
    isEmpty: z.boolean().optional(),
  }),
  /** B7: a correction has left an action short of its target, and it stands. */
  tagged('FellShort', { feet, reach: feet }),
] as const;

export type MapEvent = z.infer<(typeof mapEvents)[number]>;

/** B6: whether an entry's area caught this character while they were hidden. */
export const isCaughtUnseen = (events: readonly { type: string }[], characterId = '') =>
  (events as readonly MapEvent[]).some(
    (event) => event.type === 'AreaPlaced' && event.unseenIds?.includes(characterId),
  );
