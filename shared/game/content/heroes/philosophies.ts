import type { Sheet } from '../../model/sheet.ts';
import type { KEY_ABILITIES, PHILOSOPHIES } from '../../model/terms.ts';
import { plus } from '../../model/traits.ts';
import type { Effects } from '../conditions/grants.ts';

interface Philosophy extends Effects {
  text: string;
  keyAbilities: (typeof KEY_ABILITIES)[number][];
  canonical: string[];
  barred: string[];
  /** C6: any cast under a minute takes one category longer. */
  slow?: boolean;
}

/** H6: the four schools of power. */
export const PHILOSOPHY_RULES: Record<(typeof PHILOSOPHIES)[number], Philosophy> = {
  'imperial-sorcery': {
    text: 'Fire, wind and force. Resilience is 2 harder.',
    keyAbilities: ['int'],
    canonical: [
      'elemental-aura',
      'elemental-blast',
      'fire-shaping',
      'imbue-unlife',
      'move-object',
      'pressure-points',
      'scrying',
      'wind-shaping',
    ],
    barred: ['beast-link', 'cure', 'summon-spirit'],
    modifiers: [{ amount: 2, on: ['resilience'], ofDifficulty: true }],
  },
  'heavenly-medicine': {
    text: 'Healing and spirits. Quick casts are one step slower.',
    keyAbilities: ['wis', 'cha'],
    canonical: [
      'bind-spirit',
      'body-control',
      'cure',
      'enhance-other',
      'imbue-life',
      'mind-link',
      'psychic-shield',
      'scrying',
      'second-sight',
      'severance',
      'summon-spirit',
      'ward',
    ],
    barred: ['elemental-blast', 'imbue-unlife', 'move-object', 'self-shaping'],
    slow: true,
  },
  'ninja-mentalism': {
    text: 'Mastery of your own body and of other minds. Quick casts are one step slower.',
    keyAbilities: ['wis'],
    canonical: [
      'body-control',
      'cloud-minds',
      'combat-sense',
      'enhance-ability',
      'light-shaping',
      'phase',
      'pressure-points',
      'sleep',
      'suggestion',
      'supernatural-speed',
    ],
    barred: ['elemental-blast', 'imbue-unlife', 'ward'],
    slow: true,
  },
  shamanism: {
    text: 'Beasts, spirits and the land. Resilience is at -1 away from your own terrain.',
    keyAbilities: ['wis', 'cha'],
    canonical: [
      'beast-link',
      'bind-spirit',
      'cure',
      'dominate',
      'earth-shaping',
      'imbue-life',
      'plant-shaping',
      'second-sight',
      'summon-spirit',
      'ward',
      'water-shaping',
      'wind-shaping',
    ],
    barred: ['elemental-blast', 'manipulate-object', 'move-object'],
    switch: { label: 'Away from my terrain', on: ['resilience'], modifiers: [plus(-1, 'resilience')] },
  },
};

export const philosophyOf = ({ philosophy }: Sheet) => philosophy && PHILOSOPHY_RULES[philosophy];

export const isBarred = (sheet: Sheet, power: string) => philosophyOf(sheet)?.barred.includes(power) ?? false;
