import { plus } from '../../model/traits.ts';
import type { Switch } from './grants.ts';

const covered = (id: string, label: string, amount: number): Switch => ({
  id,
  label,
  on: ['attack'],
  traits: ['cover'],
  modifiers: [{ amount, on: ['attack'], ofDifficulty: true }],
});

/** A4: what the story can add to anyone's roll. */
export const CIRCUMSTANCES: readonly Switch[] = [
  { id: 'surprise-attack', label: 'Surprise attack', on: ['attack', 'maneuver'], traits: ['surprise'] },
  { id: 'higher-ground', label: 'On higher ground', on: ['melee'], modifiers: [plus(1, 'melee')] },
  { id: 'into-melee', label: 'Shooting into a melee', on: ['ranged'], modifiers: [plus(-4, 'ranged')] },
  covered('cover', 'Target has cover', 4),
  covered('improved-cover', 'Target has improved cover', 8),
  { id: 'concealment', label: 'Target is hard to see', on: ['attack'], traits: ['target-concealed'] },
  { id: 'total-concealment', label: 'Target cannot be seen', on: ['attack'], traits: ['target-unseen'] },
  { id: 'finesse-attack', label: 'Aim past their armour', on: ['may-finesse'], traits: ['finesse'] },
  { id: 'hands-full', label: 'Without two free hands', on: ['grapple'], modifiers: [plus(-4, 'grapple')] },
  { id: 'behind-cover', label: 'Behind cover', on: ['reflex'], modifiers: [plus(2, 'reflex')] },
  {
    id: 'behind-improved-cover',
    label: 'Behind improved cover',
    on: ['reflex', 'stealth'],
    modifiers: [plus(4, 'reflex'), plus(10, 'stealth')],
  },
  {
    id: 'push-through',
    label: 'Take a bruise for +5 against a ward or a shield',
    on: ['power'],
    traits: ['pushes-through'],
  },
  {
    id: 'no-tools',
    label: 'Without proper tools',
    on: ['needs-tools'],
    modifiers: [plus(-4, 'needs-tools')],
  },
];
