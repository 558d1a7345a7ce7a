import { conditionEvents, type ConditionEvent } from '../../model/events/condition-events.ts';
import type { Topic } from '../../rules/play/topic.ts';
import { conditionCommands, type ConditionCommand } from './commands.ts';
import { conditionDeciders } from './decide.ts';
import { conditionHooks } from './hooks.ts';
import { conditionReducers } from './reducers.ts';
import { conditionStory } from './story.ts';

export const conditionTopic: Topic<ConditionCommand, ConditionEvent> = {
  title: 'Conditions',
  commands: conditionCommands,
  deciders: conditionDeciders,
  events: conditionEvents,
  reducers: conditionReducers,
  story: conditionStory,
  hooks: conditionHooks,
};
