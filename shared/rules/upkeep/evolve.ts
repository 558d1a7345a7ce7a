import type { Evolvers } from '../evolve.ts';
import { clock, effectOf } from '../game.ts';
import { includesTarget } from './effect.ts';
import type { UpkeepEvent } from './events.ts';

export const upkeepEvolvers: Evolvers<UpkeepEvent> = {
  Distracted: null,

  EffectBegan(game, { type, effectId, characterId, ...rest }) {
    const until = rest.lasts === 'rounds' ? clock(game) + rest.ranks : undefined;
    game.effects[effectId] = { id: effectId, casterId: characterId, ...rest, until, paid: true };
  },

  TargetsFreed(game, { effectId, targets }) {
    const effect = effectOf(game, effectId);
    effect.targets = effect.targets.filter((target) => !includesTarget(targets, target));
  },

  EffectEnded(game, { effectId }) {
    delete game.effects[effectOf(game, effectId).id];
  },

  UpkeepPaid(game, { effectId }) {
    effectOf(game, effectId).paid = true;
  },
};
