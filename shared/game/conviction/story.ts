import { stopped } from '../../english.ts';
import { who, type Disclosure, type Sentences, type Story } from '../core/story.ts';
import type { ConvictionCommand } from './commands.ts';
import type { ConvictionEvent } from './events.ts';

const disclosure = {
  ConvictionSpent: 'secret',
  ConvictionGained: 'secret',
} as const satisfies Disclosure<ConvictionEvent>;

const sentences: Sentences<ConvictionEvent, typeof disclosure> = {
  ConvictionSpent(context, event) {
    const purpose = { reroll: ' on a re-roll', life: ' to cling to life', story: '' }[event.on];
    return stopped(
      `${who(context, event)} spends Conviction${purpose}${event.note ? `: ${event.note}` : ''}`,
    );
  },

  ConvictionGained: (context, event) =>
    stopped(`${who(context, event)} gains ${event.points} Conviction${event.note ? `: ${event.note}` : ''}`),
};

export const convictionStory: Story<ConvictionCommand, ConvictionEvent> = {
  disclosure,
  sentences,
};
