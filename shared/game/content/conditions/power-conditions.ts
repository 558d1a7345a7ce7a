import type { Tag } from '../../model/tags.ts';
import { plus } from '../../model/traits.ts';
import { conditionList } from './condition-rules.ts';

const inward = true;
const MOOD: Tag[] = ['attack', 'maneuver', 'saves', 'checks', 'damage'];

/** W2: the conditions that powers give and that several rows or rules name. Any other is an `ownCondition`. */
export const OF_POWERS = conditionList({
  power: { name: 'A power', says: 'has %', text: '', inward, isUnnamed: true },
  'from-afar': {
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
  steeled: { text: 'It lasts for one Will save.', inward, usedBy: ['will'] },
  clouded: {
    says: 'overlooks the caster',
    text: 'Cannot notice whoever did this, until attacked by them.',
  },
  dominated: {
    text: 'Does as the caster wills. An order against their nature earns a fresh save.',
    traits: ['controlled'],
  },
  summoned: {
    text: 'Obeys its maker, and goes with the power.',
    traits: ['controlled'],
    isAllThatHolds: true,
  },
  bound: {
    text: 'Obeys its master.',
    traits: ['controlled'],
    outlasts: 'removal',
  },
  severed: {
    says: 'is cut off from all powers',
    text: 'Can cast nothing. The GM allows a Will save each day.',
    traits: ['no-powers'],
    outlasts: 'removal',
  },
  calm: {
    text: 'Cannot attack, until harmed.',
    traits: ['no-attacks'],
    brokenByHarm: true,
    dispels: ['hopeful', 'despairing', 'afraid', 'raging', 'friendly', 'hateful'],
  },
  hopeful: {
    text: '+2 on attacks, saves, checks and damage.',
    modifiers: [plus(2, ...MOOD)],
    dispels: ['despairing'],
  },
  despairing: {
    text: '-2 on attacks, saves, checks and damage.',
    modifiers: [plus(-2, ...MOOD)],
    dispels: ['hopeful'],
  },
  afraid: {
    text: 'Flees from what they fear, and cannot attack.',
    traits: ['no-attacks'],
    dispels: ['raging'],
  },
  friendly: {
    text: 'One step better disposed than before.',
    gmJudges: true,
    dispels: ['hateful'],
  },
  hateful: {
    text: 'One step worse disposed than before.',
    gmJudges: true,
    dispels: ['friendly'],
  },
  windblown: { text: 'A strong enough wind stops all shooting and throwing.' },
});
