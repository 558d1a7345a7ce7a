import { idOf } from '../../../english.ts';
import { memoized } from '../../../memoized.ts';
import type { Sheet } from '../../model/sheet.ts';
import type { Tag } from '../../model/tags.ts';
import { SKILL_IDS } from '../../model/terms.ts';
import { plus } from '../../model/traits.ts';
import type { Effects } from '../conditions/grants.ts';
import { SKILLS } from '../heroes/skill-list.ts';
import { finderOf, readCount, type Named } from './gear-names.ts';

export interface Gear extends Named {
  cost: number;
  text?: string;
  effects?: Effects;
}

export const gear = (name: string, cost: number, text?: string, more?: Partial<Gear>): Gear => ({
  id: idOf(name),
  name,
  cost,
  text,
  ...more,
});

const whenever = (label: string, amount: number, ...on: Tag[]): Effects => ({
  switch: { label, on, modifiers: [plus(amount, ...on)] },
});

export const FINE_TOOLS = gear('Masterwork toolkit', 14, '+1 on a skill that needs those tools.', {
  otherNames: ['Mastercraft toolkit', 'Masterwork tools'],
  effects: whenever('With masterwork tools', 1, ...SKILL_IDS.filter((id) => SKILLS[id].needsTools)),
});

/** Q2: the ninja gear that changes a number. */
export const NINJA_TOOLS = [
  gear('Ashiaro', 12, 'False soles. Tracking you is 5 harder. Stealth and Acrobatics -4, and speed -10 ft.', {
    effects: whenever('Wearing ashiaro', -4, 'stealth', 'acrobatics'),
  }),
  gear('Disguise kit', 12, '+2 Disguise, and a quick change is no harder.', {
    effects: {
      modifiers: [plus(2, 'disguise')],
      switch: {
        label: 'One challenge is a quick change',
        on: ['disguise'],
        modifiers: [{ ...plus(-5, 'challenge'), ofDifficulty: true }],
      },
    },
  }),
  gear('Metal grips', 14, '+2 Climb, and +2 Acrobatics to keep your balance.', {
    effects: { modifiers: [plus(2, 'climb')], ...whenever('Balancing with metal grips', 2, 'acrobatics') },
  }),
  gear('Shikoro', 16, 'A saw. +10 Stealth to cut a spyhole, which takes Search 20 to find.', {
    effects: whenever('Cutting a spyhole', 10, 'stealth'),
  }),
  gear('Stealth outfit', 10, '+2 Stealth to hide in the dark.', {
    otherNames: ['Ninja outfit'],
    effects: whenever('Hiding in the dark', 2, 'stealth'),
  }),
];

/** Q2: what is thrown at an area, and used up. `grenade-rules.ts` says what each does there. */
export const GRENADES = [
  gear('Smoke grenade', 10, 'Hides all within 10 ft, for two rounds.', {
    otherNames: ['Smoke bomb', 'Smoke pellet'],
  }),
  gear('Flash-bang', 21, 'Blinds and deafens within 20 ft. Reflex 14 against each.', {
    otherNames: ['Flashbang', 'Flash-bang grenade', 'Flashbang grenade'],
  }),
  gear('Poison smoke grenade', 25, 'Nauseates within 10 ft, for five rounds. Fortitude 13.', {
    otherNames: ['Poison smoke', 'Poison smoke bomb'],
  }),
  gear('Caltrops', 10, 'Spikes over a 5 ft square, which lame whoever treads on one.', {
    otherNames: ['Bag of caltrops'],
  }),
];

export const listedGear = finderOf([FINE_TOOLS, ...NINJA_TOOLS, ...GRENADES]);

/** Those of these things that a sheet has, and how many of each. */
export const carriedGear = memoized(({ gear: written = [] }: Sheet) => {
  const counts = new Map<Gear, number>();
  for (const { name, count } of written.map(readCount)) {
    const row = listedGear(name);
    if (row && count > 0) counts.set(row, (counts.get(row) ?? 0) + count);
  }
  return counts;
});
