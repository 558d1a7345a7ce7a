import { rule, type Refusal } from '../../../engine/index.ts';
import { own } from '../../../own.ts';
import { skillOf } from '../../content/heroes/skill-list.ts';
import type { Character } from '../../model/character.ts';
import { checkName, isSkill, joinCheck, type Check } from '../../model/checks.ts';
import { isFighting, usesThisRound } from '../../model/combat.ts';
import type { Roller } from '../../model/condition.ts';
import { characterOf, type Game } from '../../model/game.ts';
import { sum, type Roll } from '../../model/roll.ts';
import { ABILITIES } from '../../model/terms.ts';
import { whyCannotAct } from './able.ts';
import { bonusPartsOf, isTrained } from './basis.ts';

/** The rolls that end a scene or a wound, which no cleverness helps. */
const RECOVERIES = ['fatigue-recovery', 'damage-recovery', 'regain-conviction', 'stay-alive'];

/** S5: stunts serve skill checks, ability checks, attacks and maneuvers. */
export const takesStunts = ({ kind, purpose = '' }: Pick<Roll, 'kind' | 'purpose'>) =>
  (isSkill(kind) || ['attack', 'maneuver', ...ABILITIES].includes(kind)) && !RECOVERIES.includes(purpose);

/** S5: a fifth of the skill's bonus, less 1 for each earlier stunt with it in this scene. */
export function stuntBonus(character: Roller & Pick<Character, 'stunts'>, skill: Check): number {
  // Aid is for a roll of the skill itself.
  const lasting = { ...character, conditions: character.conditions.filter(({ usedBy }) => !usedBy) };
  return Math.ceil(sum(bonusPartsOf(lasting, skill)) / 5) - (own(character.stunts, skill) ?? 0);
}

export function whyNoStunt(game: Game, roll: Roll, skill: Check): Refusal | undefined {
  const character = characterOf(game, roll.characterId);
  if (!takesStunts(roll))
    return rule`A stunt helps only a skill check, an ability check, an attack or a maneuver.`;
  if (!skillOf(skill) || !isTrained(character, skill))
    return rule`${character} has no rank in ${checkName(skill)}.`;
  if (joinCheck(roll) === skill) return rule`A stunt needs a skill other than the one being rolled.`;
  if (isFighting(game, character.id) && usesThisRound(game.combat, character.id, 'stunt') > 0)
    return rule`${character} has made a stunt in that round already.`;
  if (stuntBonus(character, skill) < 1)
    return rule`${checkName(skill)} would add nothing${own(character.stunts, skill) ? ' more in this scene' : ''}. Try another skill.`;
  return whyCannotAct(game, character);
}
