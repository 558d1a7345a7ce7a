import { characterOf } from '../../model/game.ts';
import { OWNER_ACTS, type Topic } from '../../rules/play/topic.ts';
import { changeLoss } from './abilities.ts';
import { hazardCommands, MOST_DAYS, type HazardCommand } from './commands.ts';
import { hazardDeciders } from './decide.ts';
import { MOST_DOSES } from './doses.ts';
import { hazardEvents, type HazardEvent } from './events.ts';
import { hazardHooks } from './hooks.ts';
import { hazardStory } from './story.ts';
import { MOST_TESTS } from './time.ts';

export const hazardTopic: Topic<HazardCommand, HazardEvent> = {
  title: 'Hazards',
  commands: hazardCommands,
  senders: { PutOutFlames: OWNER_ACTS, TreatIllness: OWNER_ACTS, Envenom: OWNER_ACTS },
  deciders: hazardDeciders,
  events: hazardEvents,
  reducers: {
    AbilityLowered: changeLoss,
    AbilityRestored: changeLoss,

    HazardRan(game, { characterId, conditionId, course }) {
      const condition = characterOf(game, characterId).conditions.find(({ id }) => id === conditionId);
      if (condition) condition.course = course;
    },

    TimePassed(game, { rounds }) {
      game.roundsFought += rounds;
    },
  },
  story: hazardStory,
  hooks: hazardHooks,
  limits: {
    'Days that pass in one command': MOST_DAYS,
    'Rolls against hazards before passing time stops': MOST_TESTS,
    'Doses of poison at work in one character': MOST_DOSES,
  },
};
