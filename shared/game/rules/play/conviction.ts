import { rule, type Refusal } from '../../../engine/index.ts';
import type { OfType } from '../../../unions.ts';
import { whyDead, type Character } from '../../model/character.ts';
import type { ConvictionEvent } from '../../model/events/conviction-events.ts';
import type { SharedEvent } from '../../model/events/shared-events.ts';
import type { Game } from '../../model/game.ts';
import { kindOf } from '../../model/sheet.ts';

export const MINIONS_HAVE_NONE = rule`A minion cannot spend Conviction.`;

/** N1, E2: a point takes having one, and in a fight only one a round may be spent. */
export function whyNoConviction(game: Game, character: Character): Refusal | undefined {
  if (character.sheet.minion) return MINIONS_HAVE_NONE;
  if (character.conviction < 1) return rule`${character} has no Conviction left. The GM can award more.`;
  if (game.combat?.spentConviction.includes(character.id) && !character.damage.disabled) {
    return rule`${character} has spent Conviction this round, and may again in the next.`;
  }
  return whyDead(character);
}

export const convictionSpent = (
  { id, sheet }: Character,
  on: OfType<ConvictionEvent, 'ConvictionSpent'>['on'],
  note?: string,
): SharedEvent => ({
  type: 'ConvictionSpent',
  characterId: id,
  on,
  note,
  isClimactic: kindOf(sheet) === 'npc' || undefined,
});

export const CONVICTION_USES = [
  'surge',
  'core',
  'feat',
  'recover',
  'shake-off',
  'stabilise',
  'other',
] as const;
export type ConvictionUse = (typeof CONVICTION_USES)[number];

/** V1: the game entries, besides bookkeeping, after which a roll can no longer be re-rolled or given a stunt. */
export const ROLLS_OPEN_FOR = 50;
