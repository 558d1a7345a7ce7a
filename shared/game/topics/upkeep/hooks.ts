import type { Threat } from '../../content/conditions/outcome.ts';
import { isConscious } from '../../model/character.ts';
import type { Hooks } from '../../rules/play/hooks.ts';
import { face } from '../../rules/steps/deal-outcome.ts';
import { linksBetween } from '../../rules/totals/links.ts';

const DEATHCRY: Threat = { save: { kind: 'will', difficulty: 20 }, gives: { condition: 'dazed', rounds: 1 } };

export const upkeepHooks: Hooks = {
  after: {
    /** W2: a death is felt through every link. */
    Died(play, { characterId }) {
      for (const other of Object.values(play.game.characters)) {
        if (other.id === characterId || !isConscious(other)) continue;
        if (linksBetween(play.game, other.id, { characterId }).length === 0) continue;
        play.emit({ type: 'DeathFelt', characterId: other.id });
        play.onTheClock(`death-of-${characterId}`, () => face(play, other.id, DEATHCRY, {}));
      }
    },
  },
};
