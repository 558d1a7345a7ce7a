import { z } from 'zod';
import { madeId, name, tagged, whole } from '../../protocol/fields.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { parts } from '../dice/schemas.ts';
import { casting, homemadePower, namedTargets, offer } from './schemas.ts';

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
  tagged('PowerDefined', { power: homemadePower }),
  tagged('PowerRenamed', { power: name, from: name, to: name }),
  tagged('PowerRemoved', { power: name, powerName: name }),
  tagged('PowersOffered', { characterId: madeId, offers: z.array(offer).max(LIMITS.powersPerSheet) }),
  tagged('OffersAnswered', { characterId: madeId, declined: z.array(name).max(LIMITS.powersPerSheet) }),
] as const;

export type PowerEvent = z.infer<(typeof powerEvents)[number]>;
