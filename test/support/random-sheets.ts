import { POWERS } from '../../shared/game/core/power-list.ts';
import type { Sheet } from '../../shared/game/core/sheet.ts';
import { ADEPT_FEATS, PHILOSOPHIES } from '../../shared/game/core/traits.ts';
import type { Chance } from './chance.ts';

/** The powers that lean on each other, so that random play reaches links, riders and cascades. */
const STAPLES = ['mind-link', 'beast-link', 'dominate', 'sleep', 'cure', 'fire-shaping', 'elemental-blast'];

export function randomSheet(chance: Chance, name: string, kind: Sheet['kind']): Sheet {
  const powers = new Set([...STAPLES, ...chance.some(POWERS, 14).map(({ id }) => id)]);
  const minion = kind === 'npc' && chance.percent(25);
  return {
    name,
    kind,
    levels: { adept: chance.int(3, 12), generalist: chance.int(0, 2) },
    abilities: {
      dex: chance.int(-1, 3),
      con: chance.int(0, 4),
      wis: chance.int(0, 4),
      cha: chance.int(0, 4),
    },
    keyAbility: chance.pick(['wis', 'cha']),
    powers: [...powers].map((power) => ({ power, bonusRanks: chance.maybe(10, chance.int(-2, 3)) })),
    feats: chance.some(ADEPT_FEATS, 4),
    concentrationRanks: chance.int(0, 12),
    saves: { toughness: chance.int(2, 10) },
    mind: chance.weighted([
      [7, 'sentient'],
      [3, 'animal'],
    ] as const),
    philosophy: chance.maybe(15, chance.pick(PHILOSOPHIES)),
    minion: minion || undefined,
    group: minion ? 'crew' : undefined,
    ki: { max: chance.int(20, 90), charge: chance.maybe(70, 20) },
  };
}
