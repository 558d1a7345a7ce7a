import type { z } from 'zod';
import { fell } from '../../model/events/shared-events.ts';
import type { Topic } from '../../rules/play/topic.ts';
import { who } from '../../rules/wording/phrases.ts';
import type { Sentences } from '../../rules/wording/story.ts';
import { hazardCommands, type HazardCommand } from './commands.ts';
import { hazardDeciders } from './decide.ts';

type HazardEvent = z.infer<typeof fell>;

const sentences: Sentences<HazardEvent> = {
  Fell: (context, event) => `${who(context, event)} falls ${event.feet} ft.`,
};

export const hazardTopic: Topic<HazardCommand, HazardEvent> = {
  title: 'Hazards',
  commands: hazardCommands,
  deciders: hazardDeciders,
  events: [fell],
  story: {
    disclosure: { Fell: { revealed: ['feet', 'onto', 'how'] } },
    sentences,
    labels: { parts: { fall: (feet) => `${feet} ft fall` } },
  },
};
