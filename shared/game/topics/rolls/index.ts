import type { Topic } from '../../rules/play/topic.ts';
import { rollCommands, rollSenders, type RollCommand } from './commands.ts';
import { rollDeciders } from './decide.ts';
import { rollEvents, type RollEvent } from '../../model/events/roll-events.ts';
import { rollReducers } from './reducers.ts';
import { rollStory } from './story.ts';

export const rollTopic: Topic<RollCommand, RollEvent> = {
  title: 'Rolls',
  commands: rollCommands,
  senders: rollSenders,
  deciders: rollDeciders,
  events: rollEvents,
  reducers: rollReducers,
  story: rollStory,
};
