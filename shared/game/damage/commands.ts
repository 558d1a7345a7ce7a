import { z } from 'zod';
import { aboutOneOrMore, id, modifier, tagged } from '../../engine/fields.ts';
import { GM_ONLY, OWNER, type Senders } from '../core/topic.ts';
import { EDITIONS } from '../core/tracks.ts';

export const damageCommands = [
  tagged('Attack', {
    characterId: id,
    targetId: id,
    lethal: z.boolean(),
    modifiers: z.strictObject({ attack: modifier, damage: modifier }).partial().optional(),
  }).describe("Attacks with the sheet's attack and damage bonuses, as a standard action."),
  aboutOneOrMore('DealDamage', { damageBonus: modifier, lethal: z.boolean() }).describe(
    'Calls for a Toughness save against a blow.',
  ),
  tagged('ChooseEdition', { fatigue: z.enum(EDITIONS) }).describe(
    'Sets what a failed Resilience roll costs from now on: a step of fatigue, or a mark of damage.',
  ),
] as const;

export type DamageCommand = z.infer<(typeof damageCommands)[number]>;

export const damageSenders: Senders<DamageCommand> = {
  Attack: OWNER,
  DealDamage: GM_ONLY,
  ChooseEdition: GM_ONLY,
};
