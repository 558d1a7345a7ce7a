import { counted, listed, signed, spaced, titled } from '../../english.ts';
import type { CharacterEvent } from '../../rules/characters/events.ts';
import type { SheetChanges } from '../../rules/characters/sheet.ts';
import type { ConvictionEvent } from '../../rules/conviction/events.ts';
import { stopped, who, type Wording } from './names.ts';

const fieldName = (field: string) => field.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

function sheetValue(field: keyof SheetChanges, sheet: SheetChanges): string {
  if (field === 'powers') {
    const powers = sheet.powers?.map(
      ({ power, bonusRanks }) => titled(power) + (bonusRanks ? ` ${signed(bonusRanks)}` : ''),
    );
    return powers?.length ? powers.join(', ') : 'none';
  }
  const value = sheet[field];
  if (value === null || value === undefined) return 'the default';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (field === 'philosophy' || field === 'keyAbility') return titled(sheet[field] ?? '');
  if (typeof value !== 'object') return String(value);
  const items =
    field === 'feats' ? sheet.feats?.map(spaced) : Object.entries(value).map((pair) => pair.join(' '));
  return items?.length ? items.join(', ') : 'none';
}

export const characterWording: Wording<CharacterEvent | ConvictionEvent> = {
  CharacterCreated: (lens, event) => `${who(lens, event)} enters the story.`,
  CharacterRemoved: (lens, event) => `${who(lens, event)} leaves the story.`,

  SheetChanged(lens, event) {
    const { from, to } = event;
    const changes = (Object.keys(to) as (keyof SheetChanges)[]).map(
      (field) => `${fieldName(field)} from ${sheetValue(field, from)} to ${sheetValue(field, to)}`,
    );
    return `${who(lens, event)}'s sheet ${changes.length ? `changes: ${changes.join('; ')}` : 'stays as it was'}.`;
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
