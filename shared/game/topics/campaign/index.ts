import { z } from 'zod';
import {
  aboutOneOrMore,
  allWho,
  invalid,
  name,
  notFound,
  seq,
  stale,
  storedField,
  subjectsOf,
  tagged,
  whole,
} from '../../../engine/index.ts';
import { stopped } from '../../../english.ts';
import { LIMITS } from '../../../limits.ts';
import { required } from '../../../required.ts';
import { portraitSet, sceneNamed } from '../../model/events/shared-events.ts';
import { pictureId } from '../../model/fields.ts';
import { characterOf, type Game } from '../../model/game.ts';
import { stored } from '../../model/stored.ts';
import { OWNER, type Deciders, type Topic } from '../../rules/play/topic.ts';
import type { Sentences } from '../../rules/wording/story.ts';

const date = z.iso.date('must be a day, such as 2026-12-31');
const session = whole(1, LIMITS.sessionsPerTable);

const campaignCommands = [
  tagged('StartSession', { title: name.optional(), date: date.optional(), after: seq.optional() }).describe(
    'Starts the next session. Without `date`, it has the day of its entry. With `after`, it is `stale` if a session has started since that entry.',
  ),
  tagged('NameSession', {
    session: session.optional(),
    start: seq.optional(),
    title: name.nullable().optional(),
    date: date.optional(),
  }).describe(
    "Changes the title or date of a session, or else of this one. Retcon fills in `start`, the session's first entry, which then counts in place of its number.",
  ),
  tagged('SetScene', { name: name.nullable().optional(), picture: pictureId.nullable().optional() }).describe(
    'Names the scene, or gives it a picture. Null takes either away.',
  ),
  aboutOneOrMore('SetPortrait', { picture: pictureId.nullable() }).describe(
    'Gives characters a portrait, or with null takes it away.',
  ),
] as const;

export type CampaignCommand = z.infer<(typeof campaignCommands)[number]>;

const number = z.int().min(1);
const storedDate = z.iso.date().optional();

const campaignEvents = [
  tagged('SessionStarted', { number, from: z.int().min(1), title: stored.name.optional(), date: storedDate }),
  tagged('SessionNamed', { number, title: stored.name.nullable().optional(), date: storedDate }),
  sceneNamed,
  tagged('ScenePictured', { picture: storedField.pictureId.nullable() }),
  portraitSet,
] as const;

export type CampaignEvent = z.infer<(typeof campaignEvents)[number]>;

/** A session's number changes when an earlier start is undone, so the command records its first entry. */
function withSessionStart({ sessions }: Game, command: CampaignCommand): CampaignCommand {
  if (command.type !== 'NameSession') return command;
  return { ...command, start: command.start ?? sessions[(command.session ?? sessions.length) - 1]?.from };
}

const campaignDeciders: Deciders<CampaignCommand, CampaignEvent> = {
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

const disclosure = {
  SessionStarted: 'public',
  SessionNamed: 'public',
  SceneNamed: 'public',
  ScenePictured: 'public',
  PortraitSet: { revealed: ['picture'] },
} as const;

const sentences: Sentences<CampaignEvent, typeof disclosure> = {
  SessionStarted: (_context, { number, title }) =>
    stopped(`Session ${number} begins${title ? `: ${title}` : ''}`),
  SessionNamed: (_context, { number, title, date }) =>
    title
      ? stopped(`Session ${number} is called ${title}`)
      : `Session ${number} ${date ? `is dated ${date}` : 'has no title'}.`,
  SceneNamed: (_context, { name }) =>
    name === null ? 'The scene has no name.' : stopped(`The scene: ${name}`),
  ScenePictured: (_context, { picture }) =>
    `The GM ${picture ? 'shows' : 'puts away'} a picture of the scene.`,
  PortraitSet: (context, event) => `${allWho(context, event, event.picture ? 'get' : 'lose')} a portrait.`,
};

export const campaignTopic: Topic<CampaignCommand, CampaignEvent> = {
  title: 'Sessions, scenes and portraits',
  commands: campaignCommands,
  senders: { SetPortrait: OWNER },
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
  story: {
    disclosure,
    sentences,
    routine: ['SessionNamed', 'ScenePictured', 'PortraitSet'],
    // A name says it all.
    omits: (command, event) =>
      event.type === 'ScenePictured' && 'name' in command && typeof command.name === 'string',
    annotate: (_context, event: CampaignEvent) =>
      event.type === 'SessionStarted' ? { marker: 'session' } : undefined,
    highlight: (event: CampaignEvent) =>
      event.type === 'SceneNamed' ? { kind: 'scene-name', name: event.name } : undefined,
  },
};
