import type { TableCommand } from '../engine/table/commands.ts';
import { TYRANNOSAURUS } from './characters/creatures.ts';
import type { Sheet } from './core/sheet.ts';
import type { GameCommand } from './topics.ts';

const knows = (...powers: string[]) => powers.map((power) => ({ power }));

const HEROES: Sheet[] = [
  {
    name: 'Kana',
    levels: { adept: 10 },
    abilities: { dex: 1, con: 1, wis: 2, cha: 4 },
    keyAbility: 'cha',
    powers: knows(
      'beast-link',
      'dominate',
      'mind-link',
      'sleep',
      'cloud-minds',
      'combat-sense',
      'body-control',
    ),
    feats: ['widen-power'],
    concentrationRanks: 5,
    saves: { fortitude: 4, reflex: 4, will: 9, toughness: 3 },
    attack: 6,
    defense: 16,
    ki: { max: 30 },
  },
  {
    name: 'Magistrate Lo',
    levels: { adept: 8 },
    abilities: { dex: 2, int: 4, wis: 3 },
    keyAbility: 'int',
    philosophy: 'imperial-sorcery',
    powers: knows('fire-shaping', 'wind-shaping', 'elemental-blast', 'elemental-aura', 'scrying', 'ward'),
    feats: ['empower', 'quicken'],
    resilienceBonus: 2,
    concentrationRanks: 9,
    saves: { fortitude: 2, reflex: 4, will: 9, toughness: 2 },
    attack: 8,
    defense: 16,
  },
  {
    name: 'Sister Tide',
    levels: { adept: 7 },
    abilities: { con: 2, wis: 4, cha: 1 },
    philosophy: 'shamanism',
    powers: [
      { power: 'cure', bonusRanks: 2 },
      ...knows('imbue-life', 'enhance-other', 'water-shaping', 'psychic-shield', 'second-sight'),
    ],
    resilienceBonus: 1,
    concentrationRanks: 8,
    saves: { fortitude: 4, reflex: 2, will: 9, toughness: 4 },
    attack: 3,
    defense: 14,
  },
  {
    name: 'Goran',
    levels: { warrior: 4, generalist: 2 },
    abilities: { str: 4, dex: 2, con: 3, wis: 1 },
    powers: knows('pressure-points', 'combat-sense'),
    saves: { fortitude: 8, reflex: 4, will: 3, toughness: 7 },
    attack: 9,
    defense: 18,
    damage: 7,
    ki: { max: 60, charge: 20 },
  },
];

const VILLAIN: Sheet = {
  name: 'The Pale Admiral',
  kind: 'npc',
  levels: { adept: 12 },
  abilities: { dex: 2, con: 1, int: 4, wis: 3, cha: 2 },
  keyAbility: 'int',
  powers: knows(
    'cloud-minds',
    'psychic-blast',
    'psychic-shield',
    'mind-link',
    'mind-reading',
    'cold-shaping',
  ),
  concentrationRanks: 10,
  saves: { fortitude: 5, reflex: 6, will: 11, toughness: 5 },
  attack: 8,
  defense: 18,
};

/** What the GM of a demo table finds already done. The first of these is the table's second entry, so the T-Rex is c2. */
export const DEMO_COMMANDS: (GameCommand | TableCommand)[] = [
  { type: 'CreateCharacter', sheet: { ...TYRANNOSAURUS, name: 'T-Rex' } },
  ...[...HEROES, VILLAIN].map((sheet): GameCommand => ({ type: 'CreateCharacter', sheet })),
  { type: 'RevealCharacter', characterId: 'c2' },
];
