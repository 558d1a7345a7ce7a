// Whether a character can act, and with which actions.
import { idsOf } from '../../model/targets.ts';
import { rule, type Refusal } from '../../../engine/index.ts';
import { listedPower } from '../../content/powers/find-power.ts';
import { isConscious, whyDead, type Character } from '../../model/character.ts';
import { ACTIONS, isUnready, usesThisRound, type Action, type Combat } from '../../model/combat.ts';
import type { Condition, Roller } from '../../model/condition.ts';
import { findingBy } from '../../model/effect.ts';
import type { Game } from '../../model/game.ts';
import { isObject } from '../../model/sheet.ts';
import { hasTrait } from './modifiers.ts';

export const sleepsOn = findingBy(({ power, targets }) => (listedPower(power)?.sleep ? idsOf(targets) : []));

/** Z4: they have left the scene, and are out of it until it ends. */
export const isDeparted = ({ conditions }: Pick<Roller, 'conditions'>) =>
  conditions.some(({ key }) => key === 'departed');

export const canAct = (game: Game, character: Character) =>
  isConscious(character) && !isDeparted(character) && sleepsOn(game, character.id).length === 0;

export function whyCannotAct(game: Game, character: Character): Refusal | undefined {
  if (canAct(game, character)) return undefined;
  if (isDeparted(character)) return rule`${character} has left the scene, and is back with the next.`;
  if (isConscious(character))
    return rule`${character} is asleep until hurt, woken by the GM, or the scene ends.`;
  return (
    whyDead(character) ??
    rule`${character} is unconscious, and needs healing, a rest or the end of the scene.`
  );
}

type Implied = 'helpless' | 'flat-footed';

/** A5, X3: the condition that follows from the game, and so is never stored. */
export function impliedIn(game: Game, character: Character): Implied | undefined {
  if (!canAct(game, character)) return character.dead || isDeparted(character) ? undefined : 'helpless';
  return isUnready(game.combat, character.id) && !isObject(character.sheet) ? 'flat-footed' : undefined;
}

export function withImplied(character: Character, key: Implied | undefined): Character {
  if (!key) return character;
  const implied: Condition =
    key === 'helpless'
      ? { id: key, key, ends: 'removal' }
      : { id: key, key, ends: 'turn', turnOf: character.id };
  return { ...character, conditions: [implied, ...character.conditions] };
}

export const withImpliedConditions = (game: Game, character: Character) =>
  withImplied(character, impliedIn(game, character));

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

/** T2, T4, V2: how many actions a character has left in their turn, and how many of those may be standard ones. */
export function budgetOf(combat: Combat, character: Character) {
  const { id } = character;
  const isSingle = hasOneAction(combat, character);
  if (combat.lost.includes(id) || hasTrait(character, 'no-actions')) return { all: 0, standard: 0, isSingle };
  const surges = usesThisRound(combat, id, 'surge');
  let [all, standard] = [(isSingle ? 1 : 2) + surges, hasTrait(character, 'move-only') ? 0 : 1 + surges];
  for (const { characterId, action } of combat.taken) {
    if (characterId !== id) continue;
    all -= action === 'full-round' ? 2 : 1;
    standard -= action === 'move' ? 0 : 1;
  }
  return { all: Math.max(0, all), standard, isSingle };
}

/** The actions that a character may still take. A standard action can be spent as a move. */
export function actionsLeft(combat: Combat, character: Character): Action[] {
  const { all, standard, isSingle } = budgetOf(combat, character);
  if (all < 1) return [];
  if (standard < 1) return ['move'];
  return all > 1 && !isSingle ? [...ACTIONS] : ['move', 'standard'];
}
