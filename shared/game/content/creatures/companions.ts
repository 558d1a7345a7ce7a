// H5: the animals that feats give, each as a creature and a template that grows with its master.
import { baseSaveOf, levelOf, powerRanksOf, type Sheet } from '../../model/sheet.ts';
import { creatureNamed } from './creature-list.ts';
import { atHome, creature, natural } from './creature.ts';
import type { Changes } from './template-list.ts';

export interface Companion {
  name: string;
  sheet: Sheet;
  changes: Changes;
}

const MONKEY = creature('Monkey', [1, 'Tiny', 'animal', '30 ft, climb 30 ft'], 'It has your hat.', {
  abilities: [-4, 2, 0, -4, 1, -3],
  guard: [12, 14],
  saves: [-2, 2, 4, 1],
  moves: [-4, 2],
  weapons: [natural('Bite', 4, -4)],
  skills: { acrobatics: 10, climb: 10, notice: 3, stealth: 10 },
  traits: [atHome('climb')],
}).sheet;

/** Those of some feats, each with the number that earns it, that a number has earned. */
const earnedAt = (reached: number, feats: Record<string, number>) =>
  Object.entries(feats).flatMap(([feat, from]) => (reached >= from ? feat : []));

export function monkeyOf(master: Sheet): Companion {
  const level = levelOf(master);
  const bonus = Math.min(3, Math.floor(level / 6));
  const feats = { evasion: 1, 'uncanny-dodge': 6, 'improved-evasion': 12, 'dodge-focus': 18 };
  return {
    name: 'monkey',
    sheet: MONKEY,
    changes: { raises: { dex: bonus, int: bonus, wis: bonus }, feats: earnedAt(level, feats) },
  };
}

export function familiarOf(master: Sheet, animal: string): Companion {
  const ranks = powerRanksOf(master);
  const step = Math.max(1, Math.min(7, Math.floor(ranks / 3)));
  const bonus = Math.floor((step - 1) / 2);
  return {
    name: 'familiar',
    sheet: creatureNamed(animal),
    changes: {
      raises: { str: bonus, dex: bonus, int: bonus },
      combat: () => 2 * step,
      baseSave: (save) => baseSaveOf(master, save),
      feats: earnedAt(ranks, { evasion: 6, 'dedicated:its master': 9, 'improved-evasion': 18 }),
    },
  };
}
