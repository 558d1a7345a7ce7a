import { idsOf, rule, type Refusal } from '../../../engine/index.ts';
import { listedPower } from '../../content/powers/find-power.ts';
import { isConscious, whyDead, type Character } from '../../model/character.ts';
import { isUnready } from '../../model/combat.ts';
import type { Condition } from '../../model/condition.ts';
import { findingBy } from '../../model/effect.ts';
import type { Game } from '../../model/game.ts';

export const sleepsOn = findingBy(({ power, targets }) => (listedPower(power)?.sleep ? idsOf(targets) : []));

export const canAct = (game: Game, character: Character) =>
  isConscious(character) && sleepsOn(game, character.id).length === 0;

export function whyCannotAct(game: Game, character: Character): Refusal | undefined {
  if (canAct(game, character)) return undefined;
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
  if (!canAct(game, character)) return character.dead ? undefined : 'helpless';
  return isUnready(game.combat, character.id) ? 'flat-footed' : undefined;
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
