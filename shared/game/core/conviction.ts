import { rule, type Refusal } from '../../engine/refusal.ts';
import { whyDead, type Character } from './character.ts';
import type { Game } from './game.ts';

/** N1: a point takes having one, and in a fight only one a round may be spent. */
export function whyNoConviction(game: Game, character: Character): Refusal | undefined {
  if (character.conviction < 1) return rule`${character} has no Conviction left. The GM can award more.`;
  if (game.combat?.spentConviction.includes(character.id) && !character.damage.disabled) {
    return rule`${character} has spent Conviction this round, and may again in the next.`;
  }
  return whyDead(character);
}
