import { whyDead, type Character } from '../characters/character.ts';
import type { Game } from '../game.ts';
import { rule, type Verdict } from '../refusal.ts';

/** N1 */
export function whyNoConviction(game: Game, character: Character): Verdict {
  if (character.conviction < 1) return rule`${character} has no Conviction left. The GM can award more.`;
  if (game.combat?.spentConviction.includes(character.id) && !character.damage.disabled) {
    return rule`${character} has spent Conviction this round, and may again in the next.`;
  }
  return whyDead(character);
}
