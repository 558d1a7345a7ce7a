import { z } from 'zod';
import { tagged } from '../../../engine/index.ts';
import { stored } from '../../model/stored.ts';
import { BANDS } from '../../model/terms.ts';
import { OBSTACLES, TERRAINS } from './state.ts';

const characterIds = stored.ids;
const ground = { terrain: z.enum(TERRAINS), obstacles: z.enum(OBSTACLES), isMounted: z.boolean().optional() };

export const chaseEvents = [
  tagged('ChaseBegan', ground),
  tagged('TerrainChanged', ground),
  /** `range` is given as the chase starts. When the GM moves someone later it is not, since the front may be hidden. */
  tagged('ChasePlaced', {
    characterIds,
    position: z.int(),
    isQuarry: z.boolean(),
    range: z.enum(BANDS).optional(),
    isMoved: z.boolean().optional(),
  }),
  /** `level` keeps a pursuer from passing a quarry who has fallen back. */
  tagged('ChaseMoved', {
    characterId: stored.characterRef,
    by: z.int(),
    why: z.enum(['sprint', 'attack', 'fall', 'level']),
  }),
  /** It only tells how their checks went. */
  tagged('Sprinted', { characterIds, isQuarry: z.boolean(), success: z.boolean() }),
  tagged('ObstacleMet', { characterIds }),
  tagged('ObstaclePassed', { characterIds, isCrash: z.boolean().optional() }),
  tagged('TrailLost', { characterIds }),
  tagged('ChaseEnded', { isEscape: z.boolean().optional() }),
] as const;

export type ChaseEvent = z.infer<(typeof chaseEvents)[number]>;
