import type { ConditionRules } from './condition-rules.ts';
import { plus } from '../../model/traits.ts';

const inward = true;
const MOOD = ['attack', 'maneuver', 'saves', 'checks', 'damage'];

/** W2: the conditions that only powers give. */
export const OF_POWERS = {
  power: { name: 'A power', says: 'has %', text: '', inward, isUnnamed: true },
  'from-afar': {
    name: 'From afar',
    says: 'can work from afar',
    text: 'Claim it on a check or an attack.',
    inward,
    isOptional: true,
  },
  lent: {
    name: 'Enhanced',
    says: 'has %',
    text: 'When it ends, a Fortitude save against 15, or fatigue.',
    inward,
    isUnnamed: true,
    tires: 15,
  },
  steeled: { name: 'Steeled', text: 'It lasts for one Will save.', inward, usedBy: ['will'] },
  phased: {
    name: 'Phased',
    text: 'Solid things and they pass through each other. Powers of the mind still work.',
    traits: ['incorporeal'],
  },
  blurred: { name: 'Blurred', text: 'Half of all hits on them miss.', traits: ['half-hidden'] },
  clouded: {
    name: 'Clouded',
    says: 'overlooks the caster',
    text: 'Cannot notice whoever did this, until attacked by them.',
  },
  dominated: {
    name: 'Dominated',
    text: 'Does as the caster wills. An order against their nature earns a fresh save.',
    traits: ['controlled'],
  },
  summoned: {
    name: 'Summoned',
    text: 'Obeys its maker, and goes with the power.',
    traits: ['controlled'],
    isAllThatHolds: true,
  },
  bound: {
    name: 'Bound',
    text: 'Obeys its master.',
    traits: ['controlled'],
    outlasts: 'removal',
  },
  severed: {
    name: 'Severed',
    says: 'is cut off from all powers',
    text: 'Can cast nothing. The GM allows a Will save each day.',
    traits: ['no-powers'],
    outlasts: 'removal',
  },
  burning: {
    name: 'Burning',
    text: 'Each turn, a Reflex save against 15 puts it out. Until then it deals +2 fire damage. Water ends it.',
    eachTurn: { save: { kind: 'reflex', difficulty: 15 }, damage: { bonus: 2, lethal: true, type: 'fire' } },
  },
  ensnared: {
    name: 'Ensnared',
    text: 'Helpless, until a Str or Escape Artist check reaches 20.',
    escape: { checks: ['str', 'escape-artist'], difficulty: 20 },
    traits: ['helpless'],
  },
  calm: {
    name: 'Calm',
    text: 'Cannot attack, until harmed.',
    traits: ['no-attacks'],
    brokenByHarm: true,
    dispels: ['hopeful', 'despairing', 'afraid', 'raging', 'friendly', 'hateful'],
  },
  hopeful: {
    name: 'Hopeful',
    text: '+2 on attacks, saves, checks and damage.',
    modifiers: [plus(2, ...MOOD)],
    dispels: ['despairing'],
  },
  despairing: {
    name: 'Despairing',
    text: '-2 on attacks, saves, checks and damage.',
    modifiers: [plus(-2, ...MOOD)],
    dispels: ['hopeful'],
  },
  afraid: {
    name: 'Afraid',
    text: 'Flees from what they fear, and cannot attack.',
    traits: ['no-attacks'],
    dispels: ['raging'],
  },
  friendly: {
    name: 'Friendly',
    text: 'One step better disposed than before.',
    gmJudges: true,
    dispels: ['hateful'],
  },
  hateful: {
    name: 'Hateful',
    text: 'One step worse disposed than before.',
    gmJudges: true,
    dispels: ['friendly'],
  },
  windblown: { name: 'Windblown', text: 'A strong enough wind stops all shooting and throwing.' },
  'kept-out': {
    name: 'Kept out',
    text: 'Cannot cross the ward, or attack across it.',
    traits: ['no-attacks'],
  },
} satisfies Record<string, ConditionRules>;
