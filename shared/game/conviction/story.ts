import { stopped } from '../../english.ts';
import { who, type Disclosure, type Sentences, type Story } from '../core/story.ts';
import type { ConvictionCommand } from './commands.ts';
import type { ConvictionEvent } from './events.ts';

const disclosure = {
  ConvictionSpent: 'secret',
  ConvictionGained: 'secret',
} as const satisfies Disclosure<ConvictionEvent>;

const PURPOSES = {
  reroll: ' on a re-roll',
  life: ' to cling to life',
  story: '',
  surge: ' on a surge, for one more action',
  core: ' on their core ability',
  feat: ' on a feat',
  recover: ' to recover',
  'shake-off': ' to shake it off',
};

const CAUSES = { setback: ' from the setback', climax: ' from the climax' };

const sentences: Sentences<ConvictionEvent, typeof disclosure> = {
  ConvictionSpent(context, event) {
    const purpose = PURPOSES[event.on];
    return stopped(
      `${who(context, event)} spends Conviction${purpose}${event.note ? `: ${event.note}` : ''}`,
    );
  },

  ConvictionGained: (context, event) =>
    stopped(
      `${who(context, event)} gains ${event.points} Conviction${event.cause ? CAUSES[event.cause] : ''}${event.note ? `: ${event.note}` : ''}`,
    ),
};

export const convictionStory: Story<ConvictionCommand, ConvictionEvent> = {
  disclosure,
  sentences,
};
