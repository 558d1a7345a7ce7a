import { z } from 'zod';
import { tagged } from '../../../engine/index.ts';
import { stored } from '../stored.ts';

const characterId = stored.characterRef;
const cast = { characterId, powerName: stored.name };

export const powerEvents = [
  tagged('RanksSpentOnResilience', { characterId, ranks: stored.upTo(200) }),
  tagged('CastBegun', { ...cast, targets: stored.targets, casting: stored.casting }),
  tagged('CastLost', { ...cast, cause: z.enum(['abandoned', 'broken', 'helpless', 'targetless', 'scene']) }),
  tagged('PowerCast', {
    ...cast,
    power: stored.name,
    useName: stored.name.optional(),
    targets: stored.targets,
    /** It counts as a try on each target, for a power that limits trying again. */
    isTry: z.boolean().optional(),
    ranks: stored.parts,
    saveDifficulty: stored.parts.optional(),
  }),
  tagged('PowerAchieved', { characterId, text: stored.note }),
  tagged('Shielded', cast),
  tagged('Reflected', cast),
  tagged('PowerDefined', { power: stored.power }),
  tagged('PowerRenamed', { power: stored.name, from: stored.name, to: stored.name }),
  tagged('PowerRemoved', { power: stored.name, powerName: stored.name }),
  tagged('PowersOffered', {
    characterId,
    offers: stored.list(z.strictObject({ power: stored.power, bonusRanks: stored.modifier.optional() }), 300),
  }),
  tagged('OffersAnswered', { characterId, declined: stored.list(stored.name, 300) }),
] as const;

export type PowerEvent = z.infer<(typeof powerEvents)[number]>;
