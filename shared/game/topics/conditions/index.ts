import { required } from '../../../required.ts';
import { before } from '../../model/before-event.ts';
import { actingNow } from '../../model/combat.ts';
import { conditionEvents, type ConditionEvent } from '../../model/events/condition-events.ts';
import { characterOf, clock } from '../../model/game.ts';
import type { Topic } from '../../rules/play/topic.ts';
import { conditionCommands, type ConditionCommand } from './commands.ts';
import { conditionDeciders } from './decide.ts';
import { conditionHooks } from './hooks.ts';
import { conditionStory } from './story.ts';

export const conditionTopic: Topic<ConditionCommand, ConditionEvent> = {
  title: 'Conditions',
  commands: conditionCommands,
  deciders: conditionDeciders,
  events: conditionEvents,
  reducers: {
    ConditionBegan(game, { type, characterId, conditionId, rounds, ...terms }) {
      const was = before(game);
      const until = rounds === undefined ? undefined : clock(was) + rounds;
      const anchorId = terms.ends === 'rounds' ? actingNow(was) : undefined;
      const condition = { id: conditionId, ...terms, until, anchorId };
      characterOf(game, characterId).conditions = [...characterOf(was, characterId).conditions, condition];
    },

    ConditionsEnded(game, { characterId, conditions }) {
      const had = characterOf(before(game), characterId).conditions;
      characterOf(game, characterId).conditions = had.filter(
        ({ id }) => !conditions.some((each) => each.id === id),
      );
    },

    Alerted(game, { characterId }) {
      const combat = required(game.combat, 'fight');
      combat.unready = combat.unready.filter((id) => id !== characterId);
    },
  },
  story: conditionStory,
  hooks: conditionHooks,
};
