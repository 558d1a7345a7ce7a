import { isConscious } from '../../model/character.ts';
import type { Roller } from '../../model/condition.ts';
import { hasTrait } from './modifiers.ts';

export const isHelpless = (character: Roller) => !isConscious(character) || hasTrait(character, 'helpless');

/** Whether a character can be caught by surprise. Uncanny Dodge fails only those who cannot react. */
const canBeSurprised = (character: Roller) =>
  !hasTrait(character, 'never-off-guard') ||
  hasTrait(character, 'no-dodge-or-parry') ||
  hasTrait(character, 'pinned');

/** Whether an attack on a character is a surprise attack. `isUnseen` is for one that they cannot see coming. */
export const isOffGuard = (character: Roller, isUnseen = false) =>
  isHelpless(character) || ((isUnseen || hasTrait(character, 'off-guard')) && canBeSurprised(character));

const isFree = (character: Roller) => !isHelpless(character) && !hasTrait(character, 'no-dodge-or-parry');

export const canDodge = (character: Roller, isUnseen = false) =>
  isFree(character) &&
  !isOffGuard(character, isUnseen) &&
  (!hasTrait(character, 'in-grapple') || hasTrait(character, 'dodges-in-grapple'));

export const canParry = (character: Roller, isUnseen = false) =>
  isFree(character) &&
  !hasTrait(character, 'no-parry') &&
  !isUnseen &&
  !hasTrait(character, 'off-guard') &&
  !hasTrait(character, 'in-grapple');

/** W2: what is incorporeal and what is solid pass through each other. */
export const canTouch = (actor: Roller, target: Roller) =>
  hasTrait(actor, 'incorporeal') === hasTrait(target, 'incorporeal') || hasTrait(actor, 'ghost-touch');

/** Whether one character cannot make out another. A clouded mind has no sense that helps. */
export const isBlindTo = (viewer: Roller, other: Roller) =>
  viewer.conditions.some(({ sourceId, traits }) => sourceId === other.id && traits?.includes('overlooks')) ||
  ((hasTrait(viewer, 'blind') || hasTrait(other, 'unseen')) && !hasTrait(viewer, 'senses-unseen'));
