import { HAZARDS, type HazardId } from '../../../content/hazards/hazard-list.ts';
import type { Course } from '../../../model/condition.ts';
import { hasCondition } from '../../../content/find-condition.ts';
import type { Play } from '../../play/play.ts';
import { give } from '../deal-outcome.ts';
import { provesImmune } from '../harm.ts';

export interface Exposure extends Pick<Course, 'bonus' | 'times'> {
  /** Who did it, if anyone. */
  sourceId?: string;
  /** It ends by itself after so many. Otherwise it lasts for the scene, or until it is ended. */
  rounds?: number;
}

/**
 * Z1: gives a hazard's condition, such as `burning` or `smoke`, which then calls for its own rolls.
 * Whoever has it already keeps the one that they have, so that no one gets their breath back by it.
 */
export function expose(play: Play, characterId: string, hazard: HazardId, terms: Exposure = {}): void {
  const { sourceId, rounds, bonus, times } = terms;
  const { kind, ofTheLiving } = HAZARDS[hazard];
  const character = play.character(characterId);
  if (character.dead || hasCondition(character, hazard)) return;
  if (provesImmune(play, characterId, kind, kind === 'heat' && 'fire', ofTheLiving && 'fortitude')) return;
  const course = { spent: 0, tests: 0, run: 0, bonus, times };
  give(play, characterId, { condition: hazard, rounds, course }, { sourceId });
}
