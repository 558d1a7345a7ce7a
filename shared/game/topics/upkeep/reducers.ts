import { actingNow } from '../../model/combat.ts';
import { includesTarget } from '../../model/effect.ts';
import { clock, effectOf, type Game } from '../../model/game.ts';
import type { Reducers } from '../../rules/play/topic.ts';
import type { UpkeepEvent } from '../../model/events/upkeep-events.ts';

const paidNow = (game: Game) => ({ paid: true, paidIn: game.combat ? clock(game) : undefined });

export const upkeepReducers: Reducers<UpkeepEvent> = {
  Distracted: null,
  DeathFelt: null,

  EffectBegan(game, { type, effectId, characterId, rounds, ...rest }) {
    const until = rounds === undefined ? undefined : clock(game) + rounds;
    const anchorId = until === undefined ? undefined : actingNow(game);
    game.effects[effectId] = {
      id: effectId,
      casterId: characterId,
      ...rest,
      until,
      anchorId,
      ...paidNow(game),
    };
  },

  WardMarked(game, { effectId, targets }) {
    effectOf(game, effectId).targets = targets;
  },

  BonusShifted(game, { effectId, choice }) {
    effectOf(game, effectId).choice = choice;
  },

  TargetsFreed(game, { effectId, targets }) {
    const effect = effectOf(game, effectId);
    effect.targets = effect.targets.filter((target) => !includesTarget(targets, target));
  },

  EffectEnded(game, { effectId }) {
    delete game.effects[effectOf(game, effectId).id];
  },

  UpkeepPaid(game, { effectId }) {
    Object.assign(effectOf(game, effectId), paidNow(game));
  },
};
