import { z } from 'zod';
import { id, name, tagged, whole } from '../../protocol/fields.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { castOrder, powerDefinition } from './schemas.ts';

export const powerCommands = [
  tagged('SpendRanksOnResilience', { characterId: id, ranks: whole(0, 200) }).describe(
    "Sets how many ranks the character's fatiguing casts put into Resilience.",
  ),
  tagged('CastPower', { characterId: id, ...castOrder.shape }).describe(
    'Casts a power, or begins one that is extended or takes more than a round. `element` is for Elemental Blast, and `lethal` for Pressure Points.',
  ),
  tagged('FinishCasting', { characterId: id }).describe('Resolves the cast in progress.'),
  tagged('AbandonCasting', { characterId: id }).describe('Gives up the cast in progress, at no cost.'),
  tagged('DefinePower', { ...powerDefinition.shape, power: name.optional() }).describe(
    'Adds a home-made power, or redefines the one of that very name. With `power`, its id, it can rename it too. Players see it once a hero knows it.',
  ),
  tagged('RemovePower', { power: name }).describe(
    'Takes a home-made power off the table and every sheet, and ends it wherever it is up.',
  ),
  tagged('AcceptPowers', { characterId: id, powers: z.array(name).max(LIMITS.powersPerSheet) }).describe(
    "Accepts these of a character's `offers`, the home-made powers from their file, and declines the rest.",
  ),
] as const;

export type PowerCommand = z.infer<(typeof powerCommands)[number]>;
