import { invalid, type Refusal } from '../../engine/refusal.ts';
import { LIMITS } from '../../limits.ts';
import type { Character } from '../core/character.ts';
import type { Modifier } from '../core/modifiers.ts';
import type { Play } from '../core/play.ts';

/** Gives a character a modifier until the first roll that it applies to, or else to the end of the scene. */
export function giveCondition(play: Play, characterId: string, modifier: Modifier): void {
  const { key, amount, on, ofDifficulty } = modifier;
  const conditionId = `m${play.context.seq}-${play.events.filter(({ type }) => type === 'ConditionBegan').length}`;
  play.emit({ type: 'ConditionBegan', characterId, conditionId, key, amount, on: [...on], ofDifficulty });
}

export const whyNoRoomForCondition = (character: Character): Refusal | undefined =>
  character.conditions.length >= LIMITS.conditionsPerCharacter
    ? invalid`${character} has ${LIMITS.conditionsPerCharacter} conditions already, which is the limit.`
    : undefined;

export function endConditions(play: Play, { id: characterId, conditions }: Character): void {
  for (const { id: conditionId } of conditions)
    play.emit({ type: 'ConditionEnded', characterId, conditionId });
}
