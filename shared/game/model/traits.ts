import type { Tag } from './tags.ts';

/** Something that changes some of a character's numbers: those with any of the tags that it is `on`. */
export interface Modifier {
  amount: number;
  on: readonly Tag[];
  /** It adds to the Difficulty, and not to the roll. */
  ofDifficulty?: boolean;
  /** It is for a special case, so a typed total does not replace it (H4). */
  special?: boolean;
}

export const plus = (amount: number, ...on: Tag[]): Modifier => ({ amount, on });

/** What a condition can do to a character besides changing numbers. The GM may give these to a made-up one. */
export const HINDRANCES = {
  'no-actions': 'takes no actions',
  'one-action': 'has one standard or move action a turn',
  'move-only': 'has one move action a turn',
  'no-attacks': 'cannot attack',
  'no-dodge-or-parry': 'cannot use Dodge or Parry',
  helpless: 'is helpless',
  blind: 'misses half the time',
  concealed: 'is missed one time in five',
  unseen: 'cannot be seen',
} as const;
export type Hindrance = keyof typeof HINDRANCES;
export const HINDRANCE_IDS = Object.keys(HINDRANCES) as Hindrance[];

/** A rule that a feat, a condition or a circumstance turns on. The rules ask for these, and never for a feat's id. */
export type Trait =
  | Hindrance
  // Training. What follows the colon is a class of weapon or one weapon, `armour` or `shield`, or a skill.
  | `trained:${string}`
  | `takes-10:${string}`
  | `second-chance:${string}`
  | `double-threat:${string}`
  // One attack or maneuver that takes no action, even out of turn.
  | `free:${string}`
  | `free-after-parry:${string}`
  | `no-backfire:${string}`
  | 'any-skill'
  | 'needs-no-tools'
  | 'lethal-unarmed'
  | 'throws-anything'
  | 'two-weapons'
  | 'cleaves'
  | 'cleaves-again'
  | `cleaves-with:${string}`
  | 'crits-favored'
  | 'snatches'
  | 'sees-in-the-dark'
  | 'grabs'
  | 'throws-at-once'
  | 'disarms-at-range'
  | 'acrobatic-charge'
  | 'ignores-cover'
  | 'fights-blind'
  | 'deflects'
  | 'evades'
  | 'evades-half'
  | 'never-off-guard'
  | 'dodges-in-grapple'
  | 'hidden-while-moving'
  | 'moves-by'
  | 'runs-fast'
  | 'shields-mount'
  | 'tramples'
  | 'spirited'
  | 'stabilises'
  | 'drains'
  | 'chokes'
  | 'cures-ills'
  | 'cures-drain'
  | 'burns-in-sunlight'
  | 'suggests-to-many'
  | 'reloads-fast'
  | 'knows-the-coast'
  | 'outwits-captains'
  // What follows the colon is a type of damage, a condition, `will` or `fortitude` for all that calls for that save,
  // `weapons`, `powers`, `conditions`, `critical` or `non-lethal`.
  | `immune:${string}`
  // Damage of this type is never lethal to them.
  | `endures:${string}`
  | 'incorporeal'
  | 'ghost-touch'
  // Though they are incorporeal, powers and supernatural weapons strike them half the time.
  | 'half-solid'
  // The mark that destroys them outright.
  | `destroyed-when:${'disabled' | 'dying'}`
  | 'halves-edges'
  | 'supernatural-fists'
  | 'supernatural-attacks'
  | 'senses-unseen'
  | 'no-parry'
  | 'double-strike'
  | 'pounces'
  | 'spirit'
  | 'traps-minds'
  | 'holds-more-dead'
  // Of conditions.
  | `aura:${string}`
  | 'controlled'
  | 'redirects'
  | 'in-the-dark'
  // An opening that is only for a target within 10 ft of its source.
  | 'near-its-source'
  | 'overlooks'
  | 'half-hidden'
  | 'no-powers'
  | 'no-shooting'
  | 'psychic-weapon'
  | 'unstrained'
  | 'off-guard'
  | 'in-grapple'
  | 'pinned'
  | 'slow-footed'
  | 'half-speed'
  | 'double-speed'
  // How many steps of fatigue an extra effort cost.
  | `tired-by:${number}`
  | 'crawls'
  | 'impatient'
  | 'unhampered'
  | 'readied'
  | 'any-power'
  | 'senseless'
  | 'seems-dead'
  | 'needs-half-the-air'
  | 'needs-a-quarter-of-the-air'
  // Of one roll.
  | 'surprise'
  | 'favored'
  | 'finesse'
  | 'cover'
  | 'target-concealed'
  | 'target-unseen'
  | 'bruises-self'
  | 'pushes-through'
  | 'stuns'
  | 'second-chance'
  | 'sure-reroll';

/** Y1: what follows from being a thing, and not a creature. */
export const OBJECT_TRAITS: readonly Trait[] = [
  'no-actions',
  'never-off-guard',
  'no-parry',
  ...['will', 'fortitude', 'critical', 'non-lethal', 'conditions'].map((kind) => `immune:${kind}` as const),
];
