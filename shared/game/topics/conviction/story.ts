import { allWho } from '../../../engine/index.ts';
import { stopped } from '../../../english.ts';
import type { OfType } from '../../../unions.ts';
import type { ConvictionEvent } from '../../model/events/conviction-events.ts';
import { who } from '../../rules/wording/phrases.ts';
import type { NarrationContext, Sentences, Story } from '../../rules/wording/story.ts';
import type { ConvictionCommand } from './index.ts';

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

/** Those who gain the same, for the same reason, share a sentence. */
function gains(context: NarrationContext, events: OfType<ConvictionEvent, 'ConvictionGained'>[]): string {
  const gainers = new Map<string, string[]>();
  for (const { characterId, points, cause, note } of events) {
    const gain = `${points} Conviction${cause ? CAUSES[cause] : ''}${note ? `: ${note}` : ''}`;
    if (!gainers.get(gain)?.push(characterId)) gainers.set(gain, [characterId]);
  }
  return [...gainers]
    .map(([gain, characterIds]) => stopped(`${allWho(context, { characterIds }, 'gain')} ${gain}`))
    .join(' ');
}

const sentences: Sentences<ConvictionEvent> = {
  ConvictionSpent(context, event) {
    const purpose = PURPOSES[event.on];
    return stopped(
      `${who(context, event)} spends Conviction${purpose}${event.note ? `: ${event.note}` : ''}`,
    );
  },

  ConvictionGained: (context, event) => gains(context, [event]),
};

export const convictionStory: Story<ConvictionCommand, ConvictionEvent> = {
  sentences,
  asides: ['ConvictionSpent'],
  joint: { ConvictionGained: gains },
};
