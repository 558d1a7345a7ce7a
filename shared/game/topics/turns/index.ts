import type { Topic } from '../../rules/play/topic.ts';
import { turnCommands, turnSenders, type TurnCommand } from './commands.ts';
import { turnDeciders } from './decide.ts';
import { turnEvents, type TurnEvent } from '../../model/events/turn-events.ts';
import { turnReducers } from './reducers.ts';
import { turnStory } from './story.ts';

export const turnTopic: Topic<TurnCommand, TurnEvent> = {
  title: 'Turns',
  commands: turnCommands,
  senders: turnSenders,
  deciders: turnDeciders,
  events: turnEvents,
  reducers: turnReducers,
  story: turnStory,
};
