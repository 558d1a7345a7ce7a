import { z } from 'zod';
import { characterRef, id, tagged } from '../../../engine/index.ts';
import { characterOf } from '../../model/game.ts';
import { stored } from '../../model/stored.ts';
import { FATIGUE_STEPS } from '../../model/tracks.ts';
import { OWNER, type Topic } from '../../rules/play/topic.ts';
import { effortDeciders, effortHooks } from './decide.ts';
import { effortStory } from './story.ts';

const use = z.enum(['check', 'speed', 'will']);

const effortCommands = [
  tagged('ExtraEffort', { characterId: characterRef, use, effectId: id.optional() }).describe(
    'A free action, once a round, for +2 on the next `check`, double `speed`, or a fresh `will` save against the power `effectId`. Fatigue follows as the next round starts.',
  ),
  tagged('ShakeOffEffort', { characterId: characterRef }).describe(
    'Spends Conviction so that extra effort costs no fatigue: before that comes, or in the round that it does.',
  ),
] as const;

const effortEvents = [
  tagged('Exerted', { characterId: stored.characterRef, use }),
  tagged('Overtaxed', { characterId: stored.characterRef, to: z.enum(FATIGUE_STEPS) }),
  tagged('EffortShakenOff', { characterId: stored.characterRef }),
] as const;

export type EffortCommand = z.infer<(typeof effortCommands)[number]>;
export type EffortEvent = z.infer<(typeof effortEvents)[number]>;

export const effortTopic: Topic<EffortCommand, EffortEvent> = {
  title: 'Extra effort',
  commands: effortCommands,
  senders: { ExtraEffort: OWNER, ShakeOffEffort: OWNER },
  deciders: effortDeciders,
  events: effortEvents,
  reducers: {
    Overtaxed(game, { characterId, to }) {
      characterOf(game, characterId).fatigue = to;
    },
  },
  story: effortStory,
  hooks: effortHooks,
};
