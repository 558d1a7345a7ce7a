import type { Topic } from '../../rules/play/topic.ts';
import { powerCommands, powerSenders, type PowerCommand } from './commands.ts';
import { powerDeciders } from './decide.ts';
import { powerEvents, type PowerEvent } from '../../model/events/power-events.ts';
import { withFreeId } from './homemade.ts';
import { powerReducers } from './reducers.ts';
import { powerStory } from './story.ts';

export const powerTopic: Topic<PowerCommand, PowerEvent> = {
  title: 'Powers',
  commands: powerCommands,
  senders: powerSenders,
  deciders: powerDeciders,
  events: powerEvents,
  reducers: powerReducers,
  story: powerStory,
  prepare: withFreeId,
};
