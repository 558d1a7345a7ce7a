import { rule } from '../../engine/refusal.ts';
import type { RerollRules } from '../../engine/rule-set.ts';
import { characterOf, type Game } from '../core/game.ts';
import type { GameEvent } from '../topics.ts';

/** Without one of these in an entry, whoever has no point after it had none at any die in it. */
const TAKES_CONVICTION: GameEvent['type'][] = ['ConvictionSpent', 'CharacterAdjusted', 'SheetChanged'];

const unpaid = (id: string) => rule`${{ id }} needs a Conviction point, and may spend only one a round.`;

/** N1: a re-roll costs a point of Conviction, which `Play.throwDie` takes when the entry is decided again. */
export const rerollRules: RerollRules<Game, GameEvent> = {
  notice: 'Conviction re-rolls a die in',
  unpaid,

  find(events, { characterId, name, nth }) {
    const roll = events
      .filter((event) => event.type === 'DieRolled')
      .find((each) => each.characterId === characterId && each.name === name && each.nth === nth);
    return roll && { isRerolled: roll.rerolled !== undefined };
  },

  cannotPay: (game, events, characterId) =>
    characterOf(game, characterId).conviction === 0 &&
    !events.some(({ type }) => TAKES_CONVICTION.includes(type)),
};
