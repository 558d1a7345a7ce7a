import { z } from 'zod';
import { tagged } from '../../../engine/index.ts';
import { stored } from '../../model/stored.ts';

const characterId = stored.characterRef;

/** These tell the story. Who is on whom is kept by the map's `Carried` and `SetDown`. */
export const ridingEvents = [
  tagged('Mounted', { characterId, mountId: characterId }),
  tagged('Dismounted', { characterId }),
  tagged('Unseated', { characterId, why: z.enum(['mount-fell', 'fell', 'thrown']) }),
  /** Its rider has turned a hit on it into a miss. */
  tagged('Swerved', { characterId }),
  tagged('Trampled', { characterId }),
] as const;

export type RidingEvent = z.infer<(typeof ridingEvents)[number]>;
