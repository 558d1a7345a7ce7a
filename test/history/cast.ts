import type { Sheet } from '../../shared/game/model/sheet.ts';
import type { GameCommand } from '../../shared/game/topics/index.ts';

const POWERS = [
  'beast-link',
  'dominate',
  'cloud-minds',
  'light-shaping',
  'fire-shaping',
  'body-control',
  'ward',
  'psychic-blast',
];

export const KANA: Sheet = {
  name: 'Kana',
  levels: { adept: 10 },
  abilities: { wis: 2, cha: 4 },
  keyAbility: 'cha',
  powers: POWERS.map((power) => ({ power })),
};

export const REX: Sheet = {
  name: 'T-Rex',
  kind: 'npc',
  levels: { creature: 18 },
  mind: 'animal',
  saves: { will: 8 },
};

export const cast = (characterId: string, power: string, ...targets: string[]): GameCommand => ({
  type: 'CastPower',
  characterId,
  power,
  targets: targets.map((id) => ({ characterId: id })),
});

export const TIRING = { dice: { resilience: 1 } };
export const FRESH = { dice: { resilience: 20 } };

/** Hand dice for a cast that tires no one, and that all these targets fail to save against. */
export const landingOn = (...targets: string[]) => ({
  dice: { resilience: 20, ...Object.fromEntries(targets.map((id) => [`save:${id}`, 1])) },
});
