import { invalid, notFound, stale, subjectsOf } from '../../../engine/index.ts';
import { LIMITS } from '../../../limits.ts';
import type { Game } from '../../model/game.ts';
import type { Deciders } from '../../rules/play/topic.ts';
import type { CampaignCommand } from './commands.ts';
import type { CampaignEvent } from './events.ts';

/** A session's number changes when an earlier start is undone, so the command records its first entry. */
export function withSessionStart({ sessions }: Game, command: CampaignCommand): CampaignCommand {
  if (command.type !== 'NameSession') return command;
  return { ...command, start: command.start ?? sessions[(command.session ?? sessions.length) - 1]?.from };
}

export const campaignDeciders: Deciders<CampaignCommand, CampaignEvent> = {
  StartSession(play, { title, date, after = Infinity }) {
    const { sessions } = play.game;
    // Only when it is first sent, or bringing back a session that was undone would drop the one that took its place.
    if (!play.context.again && sessions.some(({ from }) => from > after))
      return stale`Session ${sessions.length} has been started already.`;
    if (sessions.length >= LIMITS.sessionsPerTable)
      return invalid`A table has at most ${LIMITS.sessionsPerTable} sessions.`;
    play.emit({ type: 'SessionStarted', number: sessions.length + 1, from: play.context.seq, title, date });
  },

  NameSession(play, { session, start, title, date }) {
    const { sessions } = play.game;
    const number = start
      ? sessions.findIndex(({ from }) => from === start) + 1
      : (session ?? sessions.length);
    if (number === 0) return stale`The start of that session has been taken back.`;
    if (number > sessions.length) return notFound`There is no session ${number} yet.`;
    if (title === undefined && date === undefined) return invalid`Give a title or a date.`;
    play.emit({ type: 'SessionNamed', number, title, date });
  },

  SetScene(play, { name, picture }) {
    if (name === undefined && picture === undefined) return invalid`Give a name or a picture.`;
    if (name !== undefined) play.emit({ type: 'SceneNamed', name });
    if (picture !== undefined) play.emit({ type: 'ScenePictured', picture });
  },

  SetPortrait(play, command) {
    play.emit({ type: 'PortraitSet', characterIds: [...subjectsOf(command)], picture: command.picture });
    return undefined;
  },
};
