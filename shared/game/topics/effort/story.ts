import { who } from '../../rules/wording/phrases.ts';
import {
  BARE_FACT,
  type Headlines,
  type Results,
  type Sentences,
  type Story,
} from '../../rules/wording/story.ts';
import type { EffortCommand, EffortEvent } from './index.ts';

const disclosure = {
  Exerted: { revealed: ['use'] },
  Overtaxed: { revealed: ['to'] },
  EffortShakenOff: BARE_FACT,
} as const;

const FOR = { check: 'for +2 on a check', speed: 'to go twice as fast', will: 'of will' };

const sentences: Sentences<EffortEvent, typeof disclosure> = {
  Exerted: (context, event) => `${who(context, event)} makes an extra effort ${FOR[event.use]}.`,
  Overtaxed: (context, event) => `The effort leaves ${who(context, event)} ${event.to}.`,
  EffortShakenOff: (context, event) => `${who(context, event)} is none the worse for the effort.`,
};

const headlines: Headlines<EffortEvent, typeof disclosure> = {
  Exerted(context, event, { rolls: [save] }) {
    if (event.use !== 'will' || typeof save?.success !== 'boolean') return undefined;
    return `${who(context, event)} ${save.success ? 'breaks free with' : 'fails to break free, despite'} an extra effort of will.`;
  },
};

const results: Results<EffortEvent, typeof disclosure> = {
  Overtaxed: (_context, { characterId, to }) =>
    to === 'unconscious'
      ? { characterId, weight: 'down', is: 'collapses from the effort' }
      : { characterId, weight: 'hurt', is: `is ${to} by the effort` },
};

export const effortStory: Story<EffortCommand, EffortEvent> = {
  disclosure,
  sentences,
  headlines,
  results,
  // Its own sentence says what it buys.
  omits: (command, event) => command.type === 'ExtraEffort' && event.type === 'ConditionBegan',
  highlight: (event: EffortEvent) =>
    event.type === 'Overtaxed' && event.to === 'unconscious' ? { kind: 'down', how: 'out' } : undefined,
};
