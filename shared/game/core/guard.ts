import { isConscious } from './character.ts';
import type { Roller } from './condition.ts';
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
  isFree(character) && !isUnseen && !hasTrait(character, 'off-guard') && !hasTrait(character, 'in-grapple');
