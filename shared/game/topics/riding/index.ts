import { OWNER_ACTS, type Topic } from '../../rules/play/topic.ts';
import { mountOf } from '../../rules/totals/mounts.ts';
import { ridingCommands, type RidingCommand } from './commands.ts';
import { ridingDeciders } from './decide.ts';
import { ridingEvents, type RidingEvent } from './events.ts';
import { afterMark, afterRideCheck, partFromHidden, settleRiders } from './keeping-seat.ts';
import {
  isPace,
  leaveTogether,
  mountedAttackParts,
  mountedDamageParts,
  passOnPace,
  swerve,
  trample,
} from './fighting.ts';
import { riderState } from './state.ts';
import { ridingStory } from './story.ts';

export const ridingTopic: Topic<RidingCommand, RidingEvent, typeof riderState> = {
  title: 'Riding',
  commands: ridingCommands,
  senders: { Ride: OWNER_ACTS, Dismount: OWNER_ACTS, Weave: OWNER_ACTS },
  deciders: ridingDeciders,
  events: ridingEvents,
  story: ridingStory,
  state: riderState,
  follows: {
    Carried(game, { characterId, isSeated }) {
      if (isSeated) riderState.of(game).push(characterId);
    },
    SetDown(game, { characterId }) {
      const riders = riderState.of(game);
      if (riders.includes(characterId)) riders.splice(riders.indexOf(characterId), 1);
    },
  },
  hooks: {
    prepare: partFromHidden,
    attackParts: mountedAttackParts,
    damageParts: mountedDamageParts,
    whoIsHit: swerve,
    after: {
      ActionTaken: passOnPace,
      ConditionBegan(play, event) {
        if (event.key === 'running' || event.key === 'charged') passOnPace(play, event);
        trample(play, event);
      },
      DieRolled: afterRideCheck,
      LeftCombat: leaveTogether,
      Marked: afterMark,
      SetDown(play, { characterId }) {
        if (!mountOf(play.game, characterId))
          play.endConditions(characterId, (each) => isPace(each) || each.key === 'slumped', 'used');
      },
    },
    settle: settleRiders,
  },
};
