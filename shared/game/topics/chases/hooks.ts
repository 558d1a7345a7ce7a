import { rule } from '../../../engine/index.ts';
import type { Game } from '../../model/game.ts';
import { BANDS, type Band } from '../../model/terms.ts';
import type { Hooks } from '../../rules/play/hooks.ts';
import { BAND_REACHED, whyBeyondBand } from '../../rules/steps/reach.ts';
import type { ChaseEvent } from './index.ts';
import { chaseState, placeInChase } from './state.ts';
import { lookAhead, settleChase } from './steps.ts';

function bandBetween(game: Game, oneId: string, otherId: string): Band | undefined {
  const [one, other] = [placeInChase(game, oneId), placeInChase(game, otherId)];
  return one && other && (BANDS[Math.abs(one.position - other.position)] ?? 'extreme');
}

export const chaseHooks: Hooks<ChaseEvent> = {
  places: (game, id) => placeInChase(game, id) !== undefined,

  whyOutOfReach(game, fromId, toId, furthest) {
    const band = bandBetween(game, fromId, toId) ?? 'point-blank';
    if (band === 'extreme') return rule`${{ id: toId }} is at extreme range, where no attack reaches.`;
    if (BANDS.indexOf(band) <= BANDS.indexOf(furthest)) return undefined;
    return furthest === 'point-blank'
      ? rule`${{ id: toId }} is at ${band} range, and that needs point-blank.`
      : rule`${{ id: toId }} is at ${band} range, and that reaches only ${furthest} range.`;
  },

  whyNoRoll: (play, { characterId, targetId = '', reach }) =>
    reach && chaseState.of(play.game)
      ? whyBeyondBand(play, characterId, [targetId], BAND_REACHED[reach])
      : undefined,

  attackParts(game, { attackerId, targetId }) {
    const band = bandBetween(game, attackerId, targetId);
    return band === 'medium' ? [['medium-range', -2]] : band === 'long' ? [['long-range', -4]] : [];
  },

  settle: settleChase,
  whenSettled: lookAhead,
};
