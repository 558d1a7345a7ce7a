import { idOf } from '../../../english.ts';
import type { CarriedWeapon, Sheet } from '../../model/sheet.ts';
import type { Ability } from '../../model/terms.ts';
import { skillOf } from '../heroes/skill-list.ts';
import type { TraitTerms } from './creature-trait.ts';

const NIGHT_VISION = ['night-vision'];

/** E3: what each type gives to all its creatures. Nothing has a mind that no power of the mind can reach. */
export const TYPES = {
  aberration: { mind: 'sentient', traits: ['darkvision'], feats: [] },
  animal: { mind: 'animal', traits: [], feats: NIGHT_VISION },
  construct: { mind: 'none', traits: ['construct', 'darkvision'], feats: NIGHT_VISION },
  'monstrous humanoid': { mind: 'sentient', traits: ['darkvision'], feats: [] },
  'necrotech construct': { mind: 'none', traits: ['construct', 'darkvision'], feats: [] },
  ooze: { mind: 'none', traits: ['ooze'], feats: [] },
  plant: { mind: 'none', traits: ['plant'], feats: NIGHT_VISION },
  spirit: { mind: 'sentient', traits: ['spirit', 'darkvision'], feats: NIGHT_VISION },
  'supernatural beast': { mind: 'sentient', traits: ['darkvision'], feats: NIGHT_VISION },
  undead: { mind: 'none', traits: ['undead', 'darkvision'], feats: [] },
  vermin: { mind: 'none', traits: ['mindless', 'darkvision'], feats: [] },
} satisfies Record<string, { mind: Sheet['mind']; traits: string[]; feats: string[] }>;

type Size = 'Diminutive' | 'Tiny' | 'Small' | 'Medium' | 'Large' | 'Huge' | 'Gargantuan' | 'Colossal';

export interface Creature {
  id: string;
  type: keyof typeof TYPES;
  size: Size;
  /** What it is, in a sentence. */
  line: string;
  sheet: Sheet;
}

interface Numbers extends Pick<Sheet, 'feats' | 'mind' | 'powerRanks' | 'keyAbility'> {
  /** One that has no Int is given -5, and one that has no Str or Con is given 0. */
  abilities: [str: number, dex: number, con: number, int: number, wis: number, cha: number];
  guard: [base: number, dodge: number, parry?: number];
  saves: [toughness: number, fortitude: number, reflex: number, will: number];
  moves: [maneuver: number, initiative: number];
  /** Its usual attack comes first. */
  weapons: CarriedWeapon[];
  /** Totals, and not ranks. */
  skills?: Record<string, number>;
  traits?: (string | TraitTerms)[];
  powers?: string[];
}

export const natural = (name: string, attackTotal: number, damageTotal: number): CarriedWeapon => ({
  name,
  natural: true,
  attackTotal,
  damageTotal,
});

export const swallows = (crush: number, acid: number, gutToughness: number): TraitTerms[] => [
  { trait: 'swallow-whole', amount: crush, difficulty: gutToughness },
  { trait: 'digest', amount: acid },
];

export const atHome = (skills: string): TraitTerms => ({ trait: 'at-home', of: skills });

/** The ranks that bring each skill to its total. */
function ranksFor(
  totals: Record<string, number>,
  abilities: Record<Ability, number>,
): Record<string, number> {
  const ranks = Object.entries(totals).map(
    ([skill, total]) => [skill, total - abilities[skillOf(skill)?.ability ?? 'wis']] as const,
  );
  return Object.fromEntries(ranks.filter(([, each]) => each > 0));
}

export function creature(
  name: string,
  [level, size, type, speed]: [number, Size, Creature['type'], string],
  line: string,
  numbers: Numbers,
): Creature {
  const {
    abilities: scores,
    guard,
    saves,
    moves,
    skills = {},
    traits = [],
    feats = [],
    powers,
    ...rest
  } = numbers;
  const [str, dex, con, int, wis, cha] = scores;
  const [baseDefense, defense, parry] = guard;
  const [toughness, fortitude, reflex, will] = saves;
  const [maneuver, initiative] = moves;
  const [usual] = rest.weapons;
  const abilities = { str, dex, con, int, wis, cha };
  const sheet: Sheet = {
    name,
    kind: 'npc',
    levels: { creature: level },
    abilities,
    mind: TYPES[type].mind,
    ...(usual && { attack: usual.attackTotal, damage: usual.damageTotal }),
    maneuver,
    initiative,
    defense,
    baseDefense,
    ...(parry !== undefined && { parry }),
    saves: { toughness, fortitude, reflex, will },
    skills: ranksFor(skills, abilities),
    feats: [...feats, ...TYPES[type].feats],
    ...(powers && { powers: powers.map((power) => ({ power })) }),
    traits: [
      { trait: 'speed', name: `${size} ${type}`, of: speed },
      ...traits,
      ...TYPES[type].traits,
      ...(parry === undefined ? ['no-parry'] : []),
    ].map((each) => (typeof each === 'string' ? { trait: each } : each)),
    ...rest,
  };
  return { id: idOf(name), type, size, line, sheet };
}
