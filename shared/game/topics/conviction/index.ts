import type { Topic } from '../../rules/play/topic.ts';
import { convictionCommands, convictionSenders, type ConvictionCommand } from './commands.ts';
import { convictionDeciders } from './decide.ts';
import { convictionEvents, type ConvictionEvent } from '../../model/events/conviction-events.ts';
import { convictionReducers } from './reducers.ts';
import { convictionStory } from './story.ts';

export const convictionTopic: Topic<ConvictionCommand, ConvictionEvent> = {
  title: 'Conviction',
  commands: convictionCommands,
  senders: convictionSenders,
  deciders: convictionDeciders,
  events: convictionEvents,
  reducers: convictionReducers,
  story: convictionStory,
};
