import type { Sheet } from '../../model/sheet.ts';
import type { BACKGROUND_IDS, SkillId } from '../../model/terms.ts';

interface Background {
  text: string;
  freeFeats: string[];
  /** One of these is free too. */
  oneFreeOf?: string[];
  freeSkills: SkillId[];
  /** Open to them, whatever their role. */
  alsoFeats: string[];
  /** What a generalist of this background may learn. */
  powers: string[];
  adeptFeats: string[];
}

/** H7: where a hero comes from. */
export const BACKGROUNDS: Record<(typeof BACKGROUND_IDS)[number], Background> = {
  ninja: {
    text: 'Raised in a hidden clan, to move unseen and strike once.',
    freeFeats: ['improved-strike', 'ninja-weapon-training'],
    freeSkills: ['escape-artist', 'stealth'],
    alsoFeats: ['mind-over-body', 'sneak-attack'],
    powers: [
      'body-control',
      'cloud-minds',
      'combat-sense',
      'enhance-ability',
      'light-shaping',
      'phase',
      'psychic-shield',
      'supernatural-speed',
    ],
    adeptFeats: ['resilient', 'supernatural-strike', 'supernatural-weapon'],
  },
  pirate: {
    text: 'At home in the rigging, and luckier than you deserve.',
    freeFeats: ['lucky'],
    oneFreeOf: [
      'uncanny-dodge',
      'intimidating-prowess',
      'improved-acrobatic-charge',
      'improved-strike',
      'endurance',
    ],
    freeSkills: ['acrobatics', 'bluff'],
    alsoFeats: ['evasion', 'seize-initiative'],
    powers: [
      'combat-sense',
      'elemental-aura',
      'heart-shaping',
      'manipulate-object',
      'scrying',
      'second-sight',
      'ward',
      'water-shaping',
      'wind-shaping',
    ],
    adeptFeats: ['resilient', 'familiar'],
  },
  native: {
    text: 'Born on the islands, among their beasts and spirits.',
    freeFeats: ['exotic-weapon-training:atlatl', 'trailblazer'],
    freeSkills: ['notice', 'survival'],
    alsoFeats: ['favored-opponent', 'tough'],
    powers: [
      'beast-link',
      'cure',
      'earth-shaping',
      'plant-shaping',
      'second-sight',
      'summon-spirit',
      'truth-reading',
      'ward',
    ],
    adeptFeats: ['resilient', 'familiar', 'spirit-savvy'],
  },
  imperial: {
    text: 'Drilled and schooled by the Empire, whether or not you still serve it.',
    freeFeats: ['skill-training', 'great-fortitude'],
    freeSkills: ['concentration', 'intimidate'],
    alsoFeats: ['diehard', 'master-plan'],
    powers: [
      'animate-object',
      'dominate',
      'elemental-blast',
      'fire-shaping',
      'move-object',
      'pressure-points',
      'scrying',
    ],
    adeptFeats: ['resilient', 'drain-vitality', 'widen-power'],
  },
};

export const backgroundOf = ({ background }: Sheet) => background && BACKGROUNDS[background];
