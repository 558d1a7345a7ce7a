import { CASTING_FEATS } from '../../shared/game/content/feats/casting-feats.ts';
import { FEATS } from '../../shared/game/content/feats/feat-list.ts';
import { POWERS } from '../../shared/game/content/powers/power-list.ts';
import type { Sheet } from '../../shared/game/model/sheet.ts';
import {
  ARMOUR_IDS,
  HERO_ROLES,
  PHILOSOPHIES,
  SHIELD_IDS,
  SKILL_IDS,
} from '../../shared/game/model/terms.ts';
import { WEAPONS } from '../../shared/game/content/gear/weapon-list.ts';
import type { Chance } from './chance.ts';

/** The powers that lean on each other, so that random play reaches links, riders and cascades. */
const STAPLES = [
  'mind-link',
  'beast-link',
  'dominate',
  'sleep',
  'cure',
  'fire-shaping',
  'elemental-blast',
  'summon-spirit',
  'combat-sense',
  'ward',
  'wind-shaping',
];

/** The feats that give openings and actions of their own, which chance alone would seldom meet. */
const LIVELY_FEATS = [
  'cleave',
  'riposte',
  'rage',
  'improved-grab',
  'deflect-arrows',
  'master-plan',
  'inspire:fear',
  'inspire:courage',
  'fascinate:bluff',
  'suggestion',
  'seize-initiative',
  'evasion',
  'snatch-arrows',
  'redirect',
];
const FAVOURITE_WEAPONS = ['rapier', 'flintlock-pistol', 'shuriken', 'net', 'sai', 'short-bow'];

export function randomSheet(chance: Chance, name: string, kind: Sheet['kind']): Sheet {
  const powers = new Set([...STAPLES, ...chance.some(POWERS, 14).map(({ id }) => id)]);
  const minion = kind === 'npc' && chance.percent(25);
  return {
    name,
    kind,
    levels: {
      adept: chance.int(3, 12),
      generalist: chance.int(0, 2),
      warrior: chance.int(0, 3),
      expert: chance.int(0, 3),
    },
    firstRole: chance.maybe(60, chance.pick(HERO_ROLES)),
    abilities: {
      str: chance.int(-1, 3),
      dex: chance.int(-1, 3),
      con: chance.int(0, 4),
      wis: chance.int(0, 4),
      cha: chance.int(0, 4),
    },
    keyAbility: chance.pick(['wis', 'cha']),
    powers: [...powers].map((power) => ({ power, bonusRanks: chance.maybe(10, chance.int(-2, 3)) })),
    feats: [
      ...chance.some(CASTING_FEATS, 4).map(({ id }) => id),
      ...chance.some(LIVELY_FEATS, 8),
      ...chance.some(FEATS, 5).map(({ id }) => id),
    ],
    skills: Object.fromEntries(
      ['medicine', 'acrobatics', ...chance.some(SKILL_IDS, 8)].map((skill) => [skill, chance.int(1, 12)]),
    ),
    weapons: [...chance.some(FAVOURITE_WEAPONS, 3), ...chance.some(WEAPONS, 1).map(({ id }) => id)].map(
      (weapon) => ({ weapon }),
    ),
    armour: chance.maybe(25, chance.pick(ARMOUR_IDS)),
    shield: chance.maybe(15, chance.pick(SHIELD_IDS)),
    trade: chance.maybe(60, 'medicine'),
    concentrationRanks: chance.int(0, 12),
    saves: chance.maybe(70, { toughness: chance.int(2, 10) }),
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
