import type { Sheet } from '../core/sheet.ts';

type Abilities = [str: number, dex: number, con: number, int: number, wis: number, cha: number];
type Fighting = [attack: number, damage: number, defense: number];
type Saves = [toughness: number, fortitude: number, reflex: number, will: number];

const creature = (
  name: string,
  level: number,
  [str, dex, con, int, wis, cha]: Abilities,
  [attack, damage, defense]: Fighting,
  [toughness, fortitude, reflex, will]: Saves,
): Sheet => ({
  name,
  kind: 'npc',
  levels: { creature: level },
  abilities: { str, dex, con, int, wis, cha },
  mind: 'animal',
  attack,
  damage,
  defense,
  saves: { toughness, fortitude, reflex, will },
});

export const TYRANNOSAURUS = creature(
  'Tyrannosaurus',
  18,
  [9, 1, 5, -4, 2, 0],
  [13, 15, 22],
  [14, 16, 12, 8],
);

/** The GM's shelf. */
export const CREATURES: readonly Sheet[] = [
  creature('Shark', 3, [1, 2, 1, -5, 1, -4], [4, 3, 14], [4, 4, 5, 2]),
  creature('Ape', 4, [3, 2, 2, -4, 1, -2], [5, 5, 15], [3, 6, 6, 3]),
  creature('Deinonychus', 4, [4, 2, 4, -4, 1, 0], [4, 8, 14], [8, 8, 6, 2]),
  {
    ...creature('Siren', 7, [1, 1, 1, 1, 2, 4], [8, 2, 18], [1, 3, 6, 7]),
    mind: 'sentient',
    powerRanks: 7,
    powers: [{ power: 'psychic-blast' }],
  },
  creature('Pteranodon', 8, [2, 2, 1, -5, 1, -1], [6, 5, 17], [5, 7, 8, 3]),
  creature('Stegosaurus', 11, [8, -1, 6, -5, 0, -2], [5, 13, 15], [15, 15, 6, 3]),
  creature('Allosaurus', 15, [7, 1, 4, -4, 1, 0], [10, 14, 20], [13, 13, 10, 6]),
  creature('Triceratops', 16, [10, -1, 7, -5, 1, -2], [9, 16, 19], [20, 17, 9, 6]),
  TYRANNOSAURUS,
];
