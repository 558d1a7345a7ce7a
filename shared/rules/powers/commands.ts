import type { z } from 'zod';
import { id, tagged, whole } from '../../protocol/fields.ts';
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
  tagged('DefinePower', powerDefinition.shape).describe(
    'Adds a home-made power, or redefines the one of that name. Players see it once a hero knows it.',
  ),
] as const;

export type PowerCommand = z.infer<(typeof powerCommands)[number]>;
