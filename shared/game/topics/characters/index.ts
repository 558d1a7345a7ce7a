import type { Topic } from '../../rules/play/topic.ts';
import { characterCommands, characterSenders, type CharacterCommand } from './commands.ts';
import { characterDeciders } from './decide.ts';
import { characterEvents, type CharacterEvent } from '../../model/events/character-events.ts';
import { withFreeName } from './names.ts';
import { characterReducers } from './reducers.ts';
import { characterStory } from './story.ts';

export const characterTopic: Topic<CharacterCommand, CharacterEvent> = {
  title: 'Characters',
  commands: characterCommands,
  senders: characterSenders,
  deciders: characterDeciders,
  events: characterEvents,
  reducers: characterReducers,
  story: characterStory,
  prepare: withFreeName,
};
