import type { Topic } from '../../rules/play/topic.ts';
import { campaignCommands, campaignSenders, type CampaignCommand } from './commands.ts';
import { campaignDeciders, withSessionStart } from './decide.ts';
import { campaignEvents, type CampaignEvent } from './events.ts';
import { campaignReducers } from './reducers.ts';
import { campaignStory } from './story.ts';

export const campaignTopic: Topic<CampaignCommand, CampaignEvent> = {
  title: 'Sessions, scenes and portraits',
  commands: campaignCommands,
  senders: campaignSenders,
  deciders: campaignDeciders,
  prepare: withSessionStart,
  events: campaignEvents,
  reducers: campaignReducers,
  story: campaignStory,
};
