import { allWho } from '../../../engine/index.ts';
import { stopped } from '../../../english.ts';
import type { Sentences, Story } from '../../rules/wording/story.ts';
import type { CampaignCommand } from './commands.ts';
import type { CampaignEvent } from './events.ts';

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

export const campaignStory: Story<CampaignCommand, CampaignEvent> = {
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
};
