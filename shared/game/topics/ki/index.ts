import type { Topic } from '../../rules/play/topic.ts';
import { kiCommands, kiSenders, type KiCommand } from './commands.ts';
import { kiDeciders } from './decide.ts';
import { kiEvents, type KiEvent } from './events.ts';
import { withFreeTechniqueName } from './invention.ts';
import { kiReducers } from './reducers.ts';
import { kiStory } from './story.ts';

export const kiTopic: Topic<KiCommand, KiEvent> = {
  title: 'Ki',
  commands: kiCommands,
  senders: kiSenders,
  deciders: kiDeciders,
  events: kiEvents,
  reducers: kiReducers,
  story: kiStory,
  prepare: withFreeTechniqueName,
};
