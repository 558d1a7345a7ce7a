import type { Character } from '../../model/character.ts';
import { ACTIONS, usesThisRound, type Action, type Combat } from '../../model/combat.ts';
import type { Roller } from '../../model/condition.ts';
import { hasTrait } from './modifiers.ts';

/** T4: wounds that leave one action a turn. */
export const isHampered = (character: Roller) =>
  character.damage.wounded + character.damage.staggered + character.damage.disabled > 0 &&
  !hasTrait(character, 'unhampered');

export const hasOneAction = (combat: Combat, character: Roller) =>
  combat.isSurpriseRound ||
  combat.isHurried ||
  isHampered(character) ||
  hasTrait(character, 'one-action') ||
  hasTrait(character, 'move-only');

/** T2, T4, V2: the actions that a character may still take in their turn. A standard action can be spent as a move. */
export function actionsLeft(combat: Combat, character: Character): Action[] {
  const { id } = character;
  if (combat.lost.includes(id) || hasTrait(character, 'no-actions')) return [];
  const isSingle = hasOneAction(combat, character);
  const surges = usesThisRound(combat, id, 'surge');
  let [all, standard] = [(isSingle ? 1 : 2) + surges, hasTrait(character, 'move-only') ? 0 : 1 + surges];
  for (const { characterId, action } of combat.taken) {
    if (characterId !== id) continue;
    all -= action === 'full-round' ? 2 : 1;
    standard -= action === 'move' ? 0 : 1;
  }
  if (all < 1) return [];
  if (standard < 1) return ['move'];
  return all > 1 && !isSingle ? [...ACTIONS] : ['move', 'standard'];
}
