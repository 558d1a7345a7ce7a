import type { Topic } from '../../rules/play/topic.ts';
import { damageCommands, damageSenders, type DamageCommand } from './commands.ts';
import { damageDeciders } from './decide.ts';
import { damageEvents, type DamageEvent } from '../../model/events/damage-events.ts';
import { damageReducers } from './reducers.ts';
import { damageStory } from './story.ts';

export const damageTopic: Topic<DamageCommand, DamageEvent> = {
  title: 'Damage',
  commands: damageCommands,
  senders: damageSenders,
  deciders: damageDeciders,
  events: damageEvents,
  reducers: damageReducers,
  story: damageStory,
};
