import { capitalise } from '../../english.ts';
import { fatiguePenalty } from '../damage/tracks.ts';
import { parts, type Part, type Roll } from '../dice/roll.ts';
import type { Character } from './character.ts';
import { abilityPart, concentrationParts, saveOf } from './numbers.ts';
import { SAVES, type Ability, type Check, type Save } from './terms.ts';

/** Every d20 roll is made here, so that none escapes the penalty for being disabled (T4). */
export function d20({ id, damage }: Character, roll: Omit<Roll, 'characterId'>): Roll {
  const { name, label, against, targetId, sourceId } = roll;
  const bonus = parts(...roll.bonus, ['disabled', damage.disabled ? -2 : 0]);
  return { characterId: id, name, label, bonus, against, targetId, sourceId };
}

/** F1: what fatigue takes from Str, Dex and the rolls that rest on them. */
export const weariness = ({ fatigue }: Character): Part => [fatigue, fatiguePenalty(fatigue)];

export const flat = (difficulty: number): Part[] => [['base', difficulty]];

export function saveRoll(character: Character, save: Save, against: Part[] | null): Roll {
  const bonus: Part[] = [[capitalise(save), saveOf(character.sheet, save)]];
  if (save === 'reflex') bonus.push(weariness(character));
  const name = save === 'toughness' ? 'toughness' : 'save';
  return d20(character, { name, label: `${capitalise(save)} save`, bonus, against, targetId: character.id });
}

export function abilityRoll(character: Character, ability: Ability, against: Part[] | null): Roll {
  const bonus = [abilityPart(character.sheet, ability)];
  if (ability === 'str' || ability === 'dex') bonus.push(weariness(character));
  return d20(character, { name: 'check', label: `${capitalise(ability)} check`, bonus, against });
}

export const concentrationRoll = (character: Character, against: Part[] | null): Roll =>
  d20(character, {
    name: 'concentration',
    label: 'Concentration roll',
    bonus: concentrationParts(character.sheet),
    against,
  });

const isSave = (check: Check): check is Save => SAVES.some((save) => save === check);

/** N4 */
export function askedRoll(
  character: Character,
  { check, difficulty, modifier = 0 }: { check: Check; difficulty?: number; modifier?: number },
): Roll {
  const roll = plainRoll(character, check, difficulty === undefined ? null : flat(difficulty));
  return { ...roll, bonus: parts(...roll.bonus, ['modifier', modifier]) };
}

function plainRoll(character: Character, check: Check, against: Part[] | null): Roll {
  if (check === 'concentration') return concentrationRoll(character, against);
  return isSave(check) ? saveRoll(character, check, against) : abilityRoll(character, check, against);
}
