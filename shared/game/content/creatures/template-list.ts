import { idOf } from '../../../english.ts';
import type { Ability, PowerSave, Size } from '../../model/terms.ts';
import type { TraitTerms } from './creature-trait.ts';
import type { Creature } from './creature.ts';

/** What a template's numbers may rest on. */
export interface TemplateNumbers {
  level: number;
  size: Size;
  /** Its new Cha. */
  cha: number;
  /** Of a save against it: 10, half its level, and one of its new abilities. */
  difficulty: (ability: Ability) => number;
}

/** Q4: how one sheet becomes another. Whatever a row does not name stays as it was. */
export interface Changes {
  /** Its new type, whose traits replace those of the old one. */
  type?: Creature['type'];
  /** What is added to abilities, and what they become. */
  raises?: Partial<Record<Ability, number>>;
  sets?: Partial<Record<Ability, number>>;
  /** It is only a body: it loses its skills, powers and Ki, and all feats and traits but these. */
  keepsOnly?: readonly string[];
  /** What replaces its combat bonus, and the base of each save. */
  combat?: (numbers: TemplateNumbers) => number;
  baseSave?: (save: PowerSave, numbers: TemplateNumbers) => number;
  /** What replaces its Con and its hide in Toughness. Size and armour still count. */
  toughness?: (numbers: TemplateNumbers) => number;
  /** What is added to its hide, if it keeps that. */
  hide?: number;
  defense?: (numbers: TemplateNumbers) => number;
  /** Its Speed trait's text, from the old one. */
  speed?: (speed: string) => string;
  /** What is added to each. */
  skills?: Record<string, number>;
  feats?: readonly string[];
  /** Natural weapons, each with its damage at Medium size and before Str. It keeps a better one of that name. */
  weapons?: Record<string, number>;
  /** What they deal at the sizes where they do not follow the usual steps. */
  damageAt?: Partial<Record<Size, number>>;
  /** The damage of a touch that it gains, which Str does not help. */
  touch?: (numbers: TemplateNumbers) => number;
  /** It has no other weapon, and no armour or shield. */
  isBodiless?: boolean;
  traits?: (numbers: TemplateNumbers) => (string | TraitTerms)[];
}

export interface Template extends Changes {
  id: string;
  name: string;
  /** What it is, in a sentence or two. */
  line: string;
}

const template = (name: string, line: string, rules: Changes): Template => ({
  id: idOf(name),
  name,
  line,
  ...rules,
});

/** The feats and traits that come of a body's shape, and those that need its flesh too. */
const OF_BONES = [
  ...[
    'martial-weapon-training',
    'exotic-weapon-training',
    'ninja-weapon-training',
    'armour-training',
    'shield-training',
    'improved-grab',
  ],
  ...['speed', 'no-parry', 'bulk', 'swarm', 'swarm-attack', 'spikes', 'web', 'double-strike', 'pounce'],
  ...['powerful-charge', 'attach', 'constrict', 'trample', 'tremor', 'tail-whip'],
];
const OF_FLESH = [...OF_BONES, 'swallow-whole', 'digest', 'engulf'];

const MINDLESS = { con: 0, int: -5, wis: 0, cha: -5 };
const HIDE_BY_SIZE: Partial<Record<Size, number>> = {
  medium: 1,
  large: 1,
  huge: 2,
  gargantuan: 3,
  colossal: 5,
};
const half = (level: number) => Math.floor(level / 2);
const each = (amount: number, ...skills: string[]) => Object.fromEntries(skills.map((id) => [id, amount]));

const asUndead: Changes['baseSave'] = (save, { level }) =>
  save === 'will' ? 2 + half(level) : Math.floor(level / 3);

const WALKING_DEAD = {
  type: 'undead',
  sets: MINDLESS,
  combat: ({ level }) => half(level),
  baseSave: asUndead,
  toughness: ({ level, size }) => half(level) + (HIDE_BY_SIZE[size] ?? 0),
} satisfies Changes;

const FLIGHT = /(?:^|, )fly (\d+) ft/;
const grounded = (speed: string) => speed.replace(FLIGHT, '').replace(/^, /, '') || '5 ft';

const lycanthrope = (name: string, raises: Template['raises'], ...feats: string[]) =>
  template(name, 'Half person and half beast, with a bite that passes it on.', {
    raises: { wis: 1, ...raises },
    hide: 1,
    feats: ['iron-will', 'night-vision', ...feats],
    weapons: { Bite: 2, Claw: 1 },
    traits: () => [{ trait: 'damage-reduction', amount: 4 }, 'scent', 'lycanthropy'],
  });

export const TEMPLATES: readonly Template[] = [
  template('Skeleton', 'Quick, mindless bones. Bring a club.', {
    ...WALKING_DEAD,
    raises: { dex: 1 },
    keepsOnly: OF_BONES,
    speed: grounded,
    feats: ['improved-initiative'],
    weapons: { Claw: 1 },
    damageAt: { diminutive: -4, gargantuan: 4, colossal: 6 },
    traits: () => [{ trait: 'fleshless', amount: 2 }],
  }),
  template('Zombie', 'Strong, slow and mindless.', {
    ...WALKING_DEAD,
    raises: { str: 1, dex: -1 },
    keepsOnly: OF_FLESH,
    feats: ['tough'],
    weapons: { Slam: 2 },
    traits: () => ['slow'],
  }),
  template('Ghost', 'It flies through walls, and only powers and supernatural weapons can harm it.', {
    type: 'undead',
    raises: { cha: 2 },
    sets: { con: 0 },
    toughness: () => 0,
    defense: ({ cha }) => Math.max(1, cha),
    speed: (speed) => `fly ${Math.max(30, Number(FLIGHT.exec(speed)?.[1] ?? 0))} ft`,
    skills: each(8, 'notice', 'search', 'stealth'),
    touch: ({ level }) => level,
    isBodiless: true,
    traits: ({ level, difficulty }) => [
      'incorporeal',
      { trait: 'chill-touch', amount: level },
      { trait: 'fear', name: 'Frightful Moan', difficulty: difficulty('cha') },
      'unnatural-aura',
      'rejuvenation',
    ],
  }),
  template('Clockwork', 'Brass and springs, which few powers can touch. Stand back when it breaks.', {
    type: 'construct',
    raises: { str: 2, dex: -1 },
    sets: MINDLESS,
    keepsOnly: OF_FLESH,
    toughness: () => 7,
    traits: ({ level, difficulty }) => [
      'clockwork',
      { trait: 'fleshless', amount: 2 },
      { trait: 'death-throes', amount: level, difficulty: difficulty('str') },
    ],
  }),
  template('Lich', 'An adept who would not die, and has kept every power.', {
    type: 'undead',
    raises: { int: 1, wis: 1, cha: 1 },
    sets: { con: 0 },
    toughness: ({ level }) => half(level) + 2,
    skills: each(8, 'notice', 'search', 'sense-motive', 'stealth'),
    touch: () => 4,
    traits: ({ difficulty }) => [
      { trait: 'life-drain', amount: 4, difficulty: difficulty('cha') },
      { trait: 'paralysis', of: 'touch', difficulty: difficulty('cha') },
      { trait: 'fear-aura', difficulty: difficulty('cha') },
      { trait: 'damage-reduction', amount: 6 },
      { trait: 'immunity', of: 'cold, electricity' },
    ],
  }),
  template('Skinwalker', 'A flayed corpse that drinks blood, and wears its last meal.', {
    type: 'undead',
    raises: { str: 4, dex: 4, int: 4, wis: 4, cha: 4 },
    sets: { con: 0 },
    baseSave: asUndead,
    toughness: ({ level }) => half(level) + 4,
    skills: each(4, 'bluff', 'climb', 'disguise', 'intimidate', 'notice', 'sense-motive', 'stealth'),
    feats: ['dodge-focus', 'improved-initiative', 'lightning-reflexes', 'skill-focus:disguise'],
    weapons: { Claw: 2 },
    traits: ({ level }) => [
      'blood-drain',
      'stolen-skin',
      { trait: 'damage-reduction', amount: 7 },
      { trait: 'resistance', of: 'acid, cold, electricity', amount: 9 },
      { trait: 'supernatural-resistance', amount: 10 + half(level) },
    ],
  }),
  lycanthrope('Wereboar', { str: 2, con: 3 }),
  lycanthrope('Wereleopard', { str: 2, dex: 4, con: 1 }, 'improved-grab'),
  lycanthrope('Wererat', { dex: 3, con: 1 }),
  lycanthrope('Weretiger', { str: 6, dex: 2, con: 3 }, 'improved-grab'),
];
