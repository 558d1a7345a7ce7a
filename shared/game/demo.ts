import type { Mentions } from '../engine/index.ts';
import { creatureNamed } from './content/creatures/creature-list.ts';
import { COVE, COVE_PLACES, COVE_SKETCHES } from './demo-map.ts';
import type { Sheet } from './model/sheet.ts';
import type { GameCommand } from './topics/index.ts';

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

/** They come after the villain, so that bots written against the demo find the others under the same ids. */
const MORE_HEROES: Sheet[] = [
  {
    name: 'Red Marlin',
    background: 'pirate',
    levels: { warrior: 7 },
    abilities: { str: 3, dex: 2, con: 1, cha: 1 },
    skills: { acrobatics: 10, bluff: 4, climb: 8, intimidate: 10, jump: 10, swim: 6 },
    feats: [
      'lucky',
      'intimidating-prowess',
      'martial-weapon-training',
      'attack-focus:sword',
      'attack-specialization:sword',
      'cleave',
      'rage',
      'riposte',
      'improved-trip',
      'tough',
      'tough',
      'tough',
    ],
    weapons: [{ weapon: 'sword', name: 'Cutlass' }, { weapon: 'flintlock-pistol' }],
    gear: ['Grappling hook', 'Spyglass'],
    virtue: 'Generous',
    vice: 'Boastful',
    trade: 'intimidate',
  },
  {
    name: 'Whisper',
    background: 'ninja',
    levels: { expert: 7 },
    abilities: { dex: 4, int: 1, wis: 1, cha: 1 },
    skills: {
      acrobatics: 10,
      bluff: 10,
      climb: 6,
      'disable-device': 10,
      'escape-artist': 6,
      'gather-information': 8,
      'knowledge:streetwise': 8,
      medicine: 4,
      notice: 10,
      search: 8,
      'sense-motive': 8,
      stealth: 10,
    },
    feats: [
      'improved-strike',
      'ninja-weapon-training',
      'sneak-attack',
      'sneak-attack',
      'evasion',
      'defensive-roll',
      'defensive-roll',
      'uncanny-dodge',
      'improved-initiative',
      'skill-focus:stealth',
      'deflect-arrows',
      'master-plan',
    ],
    weapons: [{ weapon: 'ninja-to' }, { weapon: 'shuriken' }],
    gear: ['Lockpicks', 'Bandages'],
    virtue: 'Discreet',
    vice: 'Suspicious',
    trade: 'gather-information',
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

/** What the GM of a demo table finds already done. */
export const DEMO_COMMANDS: (GameCommand | ((characterIds: string[]) => Mentions))[] = [
  { type: 'CreateCharacter', sheet: { ...creatureNamed('tyrannosaurus'), name: 'T-Rex', baseDefense: 22 } },
  ...[...HEROES, VILLAIN, ...MORE_HEROES].map((sheet): GameCommand => ({ type: 'CreateCharacter', sheet })),
  ([rex]) => ({ type: 'RevealCharacter', characterId: rex }),
  { type: 'SetMap', ...COVE, sketches: COVE_SKETCHES },
  (ids) => ({
    type: 'PlaceTokens',
    tokens: ids.map((characterId, index) => ({ characterId, at: COVE_PLACES[index] })),
  }),
];
