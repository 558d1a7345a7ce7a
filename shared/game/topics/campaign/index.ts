import { required } from '../../../required.ts';
import { characterOf } from '../../model/game.ts';
import type { Topic } from '../../rules/play/topic.ts';
import { campaignCommands, campaignSenders, type CampaignCommand } from './commands.ts';
import { campaignDeciders, withSessionStart } from './decide.ts';
import { campaignEvents, type CampaignEvent } from './events.ts';
import { campaignStory } from './story.ts';

export const campaignTopic: Topic<CampaignCommand, CampaignEvent> = {
  title: 'Sessions, scenes and portraits',
  commands: campaignCommands,
  senders: campaignSenders,
  deciders: campaignDeciders,
  prepare: withSessionStart,
  events: campaignEvents,
  reducers: {
    SessionStarted(game, { from, title, date }) {
      game.sessions.push({
        from,
        title,
        date,
        scene: game.scene,
        sceneName: game.sceneName ?? undefined,
        round: game.combat?.round,
      });
    },
    SessionNamed(game, { number, title, date }) {
      const session = required(game.sessions[number - 1], 'such session');
      if (title !== undefined) session.title = title ?? undefined;
      session.date = date ?? session.date;
    },
    SceneNamed(game, { name }) {
      game.sceneName = name;
    },
    ScenePictured(game, { picture }) {
      game.scenePicture = picture;
    },
    PortraitSet(game, { characterIds, picture }) {
      for (const id of characterIds) characterOf(game, id).portrait = picture ?? undefined;
    },
  },
  story: campaignStory,
};
