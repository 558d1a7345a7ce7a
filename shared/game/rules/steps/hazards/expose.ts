import { hasCondition } from '../../../content/find-condition.ts';
import { harmOf, HAZARDS, type Hazard, type HazardId } from '../../../content/hazards/hazard-list.ts';
import { sheetNow } from '../../../model/ability-loss.ts';
import type { Character } from '../../../model/character.ts';
import type { Course } from '../../../model/condition.ts';
import { clock } from '../../../model/game.ts';
import { abilityOf } from '../../../model/sheet.ts';
import type { Play } from '../../play/play.ts';
import { hasTrait } from '../../totals/modifiers.ts';
import { befall, give } from '../deal-outcome.ts';
import { provesImmune } from '../harm.ts';

export interface Exposure extends Pick<Course, 'bonus' | 'times'> {
  /** Who did it, if anyone. */
  sourceId?: string;
  /** It ends by itself after so many. Otherwise it lasts for the scene, or until it is ended. */
  rounds?: number;
}

/** A hazard as it starts on someone. */
export function freshCourse(bearer: Character, { kind, after, every }: Hazard): Course {
  const thrift = hasTrait(bearer, 'needs-a-quarter-of-the-air')
    ? 4
    : hasTrait(bearer, 'needs-half-the-air')
      ? 2
      : 1;
  const grace = Math.max(0, after?.(abilityOf(sheetNow(bearer), 'con')) ?? 0);
  return { spent: 0, wait: grace * (kind === 'drowning' ? thrift : 1) + every, tests: 0, run: 0 };
}

/**
 * Z1: gives a hazard's condition, such as `burning` or `smoke`, which then calls for its own rolls. Call it where dice
 * may be thrown. Whoever has it already keeps the one that they have, so that no one gets their breath back by it.
 */
export function expose(play: Play, characterId: string, key: HazardId, terms: Exposure = {}): void {
  const { sourceId, rounds, bonus, times } = terms;
  const [character, hazard] = [play.character(characterId), HAZARDS[key]];
  if (character.dead || hasCondition(character, key)) return;
  if (hazard.onlyFor && !hasTrait(character, hazard.onlyFor)) {
    play.emit({ type: 'Unaffected', characterId, why: 'immune' });
    return;
  }
  if (provesImmune(play, characterId, key, 'conditions', harmOf(hazard), hazard.ofTheLiving && 'fortitude'))
    return;
  const { strikesAtOnce, toll } = hazard;
  const at = strikesAtOnce && play.game.combat ? clock(play.game) : undefined;
  const course = { ...freshCourse(character, hazard), at, bonus, times };
  give(play, characterId, { condition: key, rounds, course }, { sourceId });
  if (strikesAtOnce && typeof toll === 'object') befall(play, characterId, { damage: toll }, { sourceId });
}
