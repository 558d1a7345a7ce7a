import { counted, listed } from '../../english.ts';
import type { CharacterEvent } from '../../rules/characters/events.ts';
import type { ConvictionEvent } from '../../rules/conviction/events.ts';
import { stopped, who, type Wording } from './names.ts';
import { sheetChangesIn } from './sheet.ts';

export const characterWording: Wording<CharacterEvent | ConvictionEvent> = {
  CharacterCreated: (lens, event) => `${who(lens, event)} enters the story.`,
  CharacterRemoved: (lens, event) => `${who(lens, event)} leaves the story.`,

  SheetChanged(lens, event) {
    const changes = sheetChangesIn(event);
    return `${who(lens, event)}'s sheet ${changes.length ? `changes: ${changes.join('; ')}` : 'stays as it was'}.`;
  },

  ProgressBrought(lens, event) {
    const spent = event.triesSpent.reduce((total, { tries }) => total + tries, 0);
    const facts = [
      event.conviction !== undefined && `${event.conviction} Conviction`,
      spent !== 0 && `${counted(Math.abs(spent), 'Ki try', 'Ki tries')} ${spent > 0 ? 'spent' : 'granted'}`,
    ].filter((fact) => fact !== false);
    return facts.length ? `${who(lens, event)} comes with ${listed(facts)}.` : undefined;
  },

  CharacterAdjusted(lens, event) {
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
    return settings.length ? `The GM sets ${who(lens, event)} to ${listed(settings)}.` : undefined;
  },

  ConvictionSpent(lens, event) {
    const purpose = { reroll: ' on a re-roll', life: ' to cling to life', story: '' }[event.on];
    return stopped(`${who(lens, event)} spends Conviction${purpose}${event.note ? `: ${event.note}` : ''}`);
  },

  ConvictionGained: (lens, event) =>
    stopped(`${who(lens, event)} gains ${event.points} Conviction${event.note ? `: ${event.note}` : ''}`),
};
