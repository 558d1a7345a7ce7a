import { before, draftEffect } from '../../model/before-event.ts';
import { actingNow } from '../../model/combat.ts';
import { includesTarget } from '../../model/effect.ts';
import { upkeepEvents, type UpkeepEvent } from '../../model/events/upkeep-events.ts';
import { clock, effectOf, type Game } from '../../model/game.ts';
import { OWNER, OWNER_ACTS, type Topic } from '../../rules/play/topic.ts';
import { upkeepCommands, type UpkeepCommand } from './commands.ts';
import { upkeepDeciders } from './decide.ts';
import { upkeepHooks } from './hooks.ts';
import { upkeepStory } from './story.ts';

const paidNow = (game: Game) => ({ paid: true, paidIn: game.combat ? clock(game) : undefined });

export const upkeepTopic: Topic<UpkeepCommand, UpkeepEvent> = {
  title: 'Upkeep',
  commands: upkeepCommands,
  senders: { MaintainPower: OWNER_ACTS, DropPower: OWNER, ResistPower: OWNER, ShiftBonus: OWNER },
  deciders: upkeepDeciders,
  events: upkeepEvents,
  reducers: {
    EffectBegan(game, { type, effectId, characterId, rounds, ...rest }) {
      const was = before(game);
      const until = rounds === undefined ? undefined : clock(was) + rounds;
      const anchorId = until === undefined ? undefined : actingNow(was);
      const effect = { id: effectId, casterId: characterId, ...rest, until, anchorId, ...paidNow(was) };
      game.effects = [...was.effects.filter(({ id }) => id !== effectId), effect];
    },

    WardMarked(game, { effectId, targets }) {
      draftEffect(game, effectId).targets = targets;
    },

    BonusShifted(game, { effectId, choice }) {
      draftEffect(game, effectId).choice = choice;
    },

    TargetsFreed(game, { effectId, targets }) {
      const effect = draftEffect(game, effectId);
      effect.targets = effect.targets.filter((target) => !includesTarget(targets, target));
    },

    EffectEnded(game, { effectId }) {
      const ended = effectOf(before(game), effectId);
      game.effects = before(game).effects.filter((effect) => effect !== ended);
    },

    UpkeepPaid(game, { effectId }) {
      Object.assign(draftEffect(game, effectId), paidNow(game));
    },
  },
  story: upkeepStory,
  hooks: upkeepHooks,
};
