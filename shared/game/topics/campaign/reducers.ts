import { required } from '../../../required.ts';
import { characterOf } from '../../model/game.ts';
import type { Reducers } from '../../rules/play/topic.ts';
import type { CampaignEvent } from './events.ts';

export const campaignReducers: Reducers<CampaignEvent> = {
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
};
