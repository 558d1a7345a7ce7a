import { z } from 'zod';
import { madeId, name, tagged, whole } from '../../protocol/fields.ts';
import { parts } from '../dice/schemas.ts';
import { POWER_TIMES } from './power.ts';
import { casting, namedTargets, powerDefinition } from './schemas.ts';

const cast = { characterId: madeId, powerName: name };

export const powerEvents = [
  tagged('RanksSpentOnResilience', { characterId: madeId, ranks: whole(0, 200) }),
  tagged('CastBegun', { ...cast, targets: namedTargets, casting }),
  tagged('CastLost', { ...cast, cause: z.enum(['abandoned', 'broken', 'helpless', 'targetless', 'scene']) }),
  tagged('PowerCast', {
    ...cast,
    power: name,
    targets: namedTargets,
    ranks: parts,
    saveDifficulty: parts.optional(),
  }),
  tagged('Shielded', { characterId: madeId, powerName: name }),
  tagged('PowerDefined', { power: powerDefinition.extend({ id: name, time: z.enum(POWER_TIMES) }) }),
] as const;

export type PowerEvent = z.infer<(typeof powerEvents)[number]>;
