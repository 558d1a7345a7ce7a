import { counted, listed } from '../../english.ts';
import { BARE_FACT, who, type Disclosure, type Sentences, type Story } from '../core/story.ts';
import type { CharacterCommand } from './commands.ts';
import type { CharacterEvent } from './events.ts';
import { sheetChangesIn } from './sheet-wording.ts';

const disclosure = {
  CharacterCreated: 'secret',
  SheetChanged: 'secret',
  ProgressBrought: 'secret',
  CharacterRemoved: BARE_FACT,
  CharacterAdjusted: { revealed: ['fatigue', 'damage', 'dead'] },
} as const satisfies Disclosure<CharacterEvent>;

const sentences: Sentences<CharacterEvent, typeof disclosure> = {
  CharacterCreated: (reader, event) => `${who(reader, event)} enters the story.`,
  CharacterRemoved: (reader, event) => `${who(reader, event)} leaves the story.`,

  SheetChanged(reader, event) {
    const changes = sheetChangesIn(event);
    return `${who(reader, event)}'s sheet ${changes.length ? `changes: ${changes.join('; ')}` : 'stays as it was'}.`;
  },

  ProgressBrought(reader, event) {
    const spent = event.triesSpent.reduce((total, { tries }) => total + tries, 0);
    const facts = [
      event.conviction !== undefined && `${event.conviction} Conviction`,
      spent !== 0 && `${counted(Math.abs(spent), 'Ki try', 'Ki tries')} ${spent > 0 ? 'spent' : 'granted'}`,
    ].filter((fact) => fact !== false);
    return facts.length ? `${who(reader, event)} comes with ${listed(facts)}.` : undefined;
  },

  CharacterAdjusted(reader, event) {
    const { fatigue, damage, dead, ki, tries, conviction } = event;
    const marks = Object.entries(damage ?? {}).flatMap(([mark, count]) =>
      count ? [count > 1 ? `${mark} ×${count}` : mark] : [],
    );
    const settings = [
      fatigue,
      damage && (marks.length ? marks.join(', ') : 'unhurt'),
      dead === undefined ? undefined : dead ? 'dead' : 'alive',
      ki === undefined ? undefined : `${ki} Ki`,
      tries === undefined ? undefined : counted(tries, 'Ki try', 'Ki tries'),
      conviction === undefined ? undefined : `${conviction} Conviction`,
    ].filter((setting) => setting !== undefined);
    return settings.length ? `The GM sets ${who(reader, event)} to ${listed(settings)}.` : undefined;
  },
};

export const characterStory: Story<CharacterCommand, CharacterEvent> = {
  disclosure,
  sentences,
};
