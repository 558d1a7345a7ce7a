import { z } from 'zod';
import { aboutOneOrMore, id, modifier, tagged } from '../../engine/fields.ts';
import { CHECKS } from '../core/terms.ts';
import { GM_ONLY, OWNER, type Senders } from '../core/topic.ts';

const askedCheck = { check: z.enum(CHECKS), difficulty: modifier.optional(), modifier: modifier.optional() };

export const rollCommands = [
  tagged('RollCheck', { characterId: id, ...askedCheck }).describe(
    'Rolls a save, an ability check or Concentration.',
  ),
  aboutOneOrMore('CallForCheck', askedCheck).describe('Rolls the same save or check for several characters.'),
] as const;

export type RollCommand = z.infer<(typeof rollCommands)[number]>;

export const rollSenders: Senders<RollCommand> = {
  RollCheck: OWNER,
  CallForCheck: GM_ONLY,
};
