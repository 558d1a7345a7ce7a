import { upkeepEvents, type UpkeepEvent } from '../../model/events/upkeep-events.ts';
import type { Topic } from '../../rules/play/topic.ts';
import { upkeepCommands, upkeepSenders, type UpkeepCommand } from './commands.ts';
import { upkeepDeciders } from './decide.ts';
import { upkeepHooks } from './hooks.ts';
import { upkeepReducers } from './reducers.ts';
import { upkeepStory } from './story.ts';

export const upkeepTopic: Topic<UpkeepCommand, UpkeepEvent> = {
  title: 'Upkeep',
  commands: upkeepCommands,
  senders: upkeepSenders,
  deciders: upkeepDeciders,
  events: upkeepEvents,
  reducers: upkeepReducers,
  story: upkeepStory,
  hooks: upkeepHooks,
};
