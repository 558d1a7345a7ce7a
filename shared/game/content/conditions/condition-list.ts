import type { ReadyMade } from '../../model/condition.ts';
import type { Tag } from '../../model/tags.ts';
import type { OwnKey } from '../../model/terms.ts';
import { plus } from '../../model/traits.ts';
import { conditionList } from './condition-rules.ts';
import { OF_CREATURES } from './creature-conditions.ts';
import { OF_GEAR } from './gear-conditions.ts';
import { OF_DEEDS } from './deed-conditions.ts';
import type { Effects } from './grants.ts';
import { OF_HAZARDS, OF_ILLS } from './hazard-conditions.ts';
import { OF_POWERS } from './power-conditions.ts';

const inward = true;
const ROLLS_TO_HIT: Tag[] = ['attack', 'maneuver'];
const SHAKEN = [plus(-2, ...ROLLS_TO_HIT, 'saves', 'checks')];
const HELPLESS: Effects = { traits: ['helpless'] };

export const READY_MADE = conditionList<ReadyMade>({
  'ability-damaged': {
    says: 'has an ability damaged',
    text: 'A point heals for each recovery check, rest or day.',
  },
  'ability-drained': { says: 'has an ability drained', text: 'It does not heal by itself.' },
  blinded: {
    text: 'Misses half the time, has no Dodge or Parry, and is at -2 Defense and -4 on Str and Dex skills. Half speed.',
    modifiers: [plus(-2, 'defense'), plus(-4, 'str-skills', 'dex-skills')],
    traits: ['blind', 'no-dodge-or-parry', 'half-speed'],
  },
  concealed: { text: 'One hit in five misses.', traits: ['concealed'] },
  dazed: {
    text: 'Takes no actions, but defends as usual.',
    traits: ['no-actions'],
    shakenOff: true,
  },
  dazzled: {
    text: '-1 on attacks, maneuvers, Notice and Search.',
    modifiers: [plus(-1, ...ROLLS_TO_HIT, 'notice', 'search')],
  },
  deafened: {
    text: '-4 initiative, and cannot listen.',
    modifiers: [plus(-4, 'initiative')],
  },
  debilitated: {
    text: 'An ability is below -5, and they are helpless. With Con they are dying too, and with Int, Wis or Cha unconscious.',
    ...HELPLESS,
  },
  entangled: {
    text: '-2 Dex and half speed, with no charging or running. Entangled twice is helpless.',
    modifiers: [plus(-2, 'dex-score')],
    traits: ['slow-footed', 'half-speed'],
    twice: 'helpless',
  },
  fascinated: {
    text: 'Takes no actions, and is -4 to Notice and Sense Motive. An open threat ends it.',
    modifiers: [plus(-4, 'notice', 'sense-motive')],
    traits: ['no-actions'],
  },
  'flat-footed': {
    name: 'Flat-footed',
    text: 'No Dodge or Parry, and open to a sneak attack.',
    traits: ['off-guard'],
  },
  frightened: {
    text: 'Flees if they can. Until then, -2 on attacks, saves and checks.',
    modifiers: SHAKEN,
  },
  grappled: {
    text: 'Cannot move, dodge or parry. -2 to hit, except in the grapple. A cast needs Concentration.',
    modifiers: [plus(-2, 'attack', 'free-maneuver')],
    traits: ['in-grapple', 'slow-footed'],
  },
  helpless: {
    text: 'Defense 5, +4 to melee attackers, and open to a coup de grace. Only the mind can act.',
    ...HELPLESS,
  },
  invisible: {
    text: '+2 to hit, against no Dodge or Parry. Half of all hits on them miss.',
    modifiers: [plus(2, ...ROLLS_TO_HIT)],
    traits: ['unseen'],
  },
  kneeling: {
    text: '+2 to melee attackers, and -2 to ranged ones.',
    modifiers: [plus(2, 'melee-attackers'), plus(-2, 'ranged-attackers')],
  },
  nauseated: { text: 'One move action a turn.', traits: ['move-only'] },
  panicked: { text: 'Flees or cowers, and cannot attack.', traits: ['no-attacks'] },
  paralyzed: {
    text: 'Helpless: Defense 5, and +4 to melee attackers. Only the mind can act.',
    ...HELPLESS,
  },
  pinned: {
    text: 'Flat-footed, at -4 Defense, and can do nothing bodily but try to escape. A cast needs Concentration.',
    modifiers: [plus(-4, 'defense')],
    traits: ['off-guard', 'in-grapple', 'pinned'],
  },
  prone: {
    text: '-4 on melee attacks. +4 to melee attackers, and -4 to ranged ones. A move is a crawl of 5 ft.',
    traits: ['crawls'],
    modifiers: [plus(-4, 'melee'), plus(4, 'melee-attackers'), plus(-4, 'ranged-attackers')],
  },
  shaken: { text: '-2 on attacks, saves and checks.', modifiers: SHAKEN },
  sickened: {
    text: '-2 on attacks and checks.',
    modifiers: [plus(-2, ...ROLLS_TO_HIT, 'checks')],
  },
  slowed: {
    text: 'One action a turn, half speed, and -1 on attacks, Defense and Reflex.',
    modifiers: [plus(-1, ...ROLLS_TO_HIT, 'defense', 'reflex')],
    traits: ['one-action', 'half-speed'],
  },
  stunned: {
    text: 'Takes no actions, has no Dodge or Parry, and is at -2 Defense.',
    modifiers: [plus(-2, 'defense')],
    traits: ['no-actions', 'off-guard', 'no-dodge-or-parry'],
    shakenOff: true,
  },
});

/** Those that come of actions, feats and Conviction. Amounts that vary are on the condition itself. */
const EARNED = conditionList({
  'made-up': { name: 'A condition', says: 'has %', text: '', inward, isUnnamed: true },
  aid: { name: 'Aided', says: 'has help', text: '', stacks: true },
  aiming: {
    says: 'takes aim',
    text: 'The next attack is +5 in melee or +2 at range. No Dodge or Parry until then.',
    modifiers: [plus(5, 'close-attack'), plus(2, 'distant-attack')],
    traits: ['no-dodge-or-parry'],
    fragile: true,
  },
  charged: {
    says: 'is left open by the charge',
    text: '-2 Defense.',
    modifiers: [plus(-2, 'defense')],
  },
  'total-defense': { says: 'takes total defense', text: '' },
  'aggressive-stance': { says: 'takes an aggressive stance', text: '' },
  'defensive-stance': { says: 'takes a defensive stance', text: '' },
  running: {
    says: 'runs flat out',
    text: 'No Dodge or Parry.',
    traits: ['no-dodge-or-parry'],
  },
  reeling: {
    says: 'cannot dodge or parry until the lost turn is over',
    text: 'No Dodge or Parry.',
    traits: ['no-dodge-or-parry'],
  },
  readied: {
    says: 'readies an action',
    text: 'May take one standard or move action out of turn.',
    traits: ['readied'],
  },
  feinted: {
    says: 'falls for it',
    text: 'Flat-footed against the next attack.',
    traits: ['off-guard'],
  },
  opening: { name: 'An opening', says: 'has an opening for %', text: 'It takes no action.', inward },
  disarmed: { says: 'drops their %', text: 'Picking it up is a move action.' },
  fired: {
    says: 'has a barrel to reload',
    text: 'Reloading is a full-round Craft check.',
    stacks: true,
  },
  'mental-grapple': {
    says: 'is locked mind to mind',
    text: 'No Dodge or Parry. A cast takes Concentration against 20.',
    traits: ['no-dodge-or-parry'],
  },
  raging: {
    says: 'flies into a rage',
    text: 'No taking 10 or 20, and no power that needs Concentration.',
    traits: ['impatient'],
    leaves: 'fatigued',
    dispels: ['afraid'],
  },
  inspired: { says: 'is filled with %', text: '' },
  'master-plan': { says: 'follows the plan', text: '', fades: true, inward },
  'heart-eaten': {
    says: 'eats the heart',
    text: '+1 Toughness.',
    modifiers: [plus(1, 'toughness')],
    inward,
  },
  'borrowed-feat': { says: 'finds the knack of %', text: '', inward },
  expertise: { says: 'turns out to know some %', text: '', inward },
  talent: {
    name: 'The Talent',
    says: 'reaches for a power never learned',
    text: 'May cast one power that they do not know.',
    traits: ['any-power'],
    inward,
  },
  'sure-thing': {
    says: 'is sure of the next % roll',
    text: 'The next such roll is a 20.',
    inward,
  },
  'acting-fully': {
    says: 'fights through the pain',
    text: 'Wounds cost no actions and no penalty.',
    traits: ['unhampered'],
    inward,
  },
});

export const CONDITIONS = {
  ...READY_MADE,
  ...EARNED,
  ...OF_POWERS,
  ...OF_CREATURES,
  ...OF_DEEDS,
  ...OF_HAZARDS,
  ...OF_ILLS,
  ...OF_GEAR,
};
export type ConditionKey = keyof typeof CONDITIONS | OwnKey;
