// Z2: how a poison or a disease runs its course.
import { conditionsNamed } from '../../content/find-condition.ts';
import { DAY, HOUR, MINUTE } from '../../content/hazards/hazard-list.ts';
import type { Condition, Course, Dose } from '../../model/condition.ts';
import { flat, parts } from '../../model/roll.ts';
import type { Play } from '../../rules/play/play.ts';
import { lowerAbility, rollWithChance } from '../../rules/steps/harm.ts';
import { rollOf } from '../../rules/totals/make-roll.ts';
import { hasTrait } from '../../rules/totals/modifiers.ts';
import type { HazardEvent } from './events.ts';

export const MOST_DOSES = 5;

/** A poison that goes by scenes takes an hour for one, when the GM lets time pass within a scene. */
const WAITS: Record<Dose['pace'], number> = { minute: MINUTE, fast: HOUR, slow: HOUR, daily: DAY };

/** A disease starts with its first save failed. */
export const freshDose = (dose?: Dose): Course => ({
  spent: 0,
  wait: WAITS[dose?.pace ?? 'daily'],
  tests: 0,
  run: -1,
});

function saves(play: Play, id: string, dose: Dose, bonus = 0): boolean {
  const bearer = play.character(id);
  const [{ modifiers = [] } = {}] = conditionsNamed(bearer, 'fighting-poison');
  if (modifiers.some(({ amount }) => amount >= dose.difficulty)) {
    play.endConditions(id, ({ key }) => key === 'fighting-poison', 'ended');
    return true;
  }
  play.endConditions(id, ({ key }) => key === 'fighting-poison', 'used');
  const kind = dose.pace === 'daily' ? 'disease' : 'poison';
  const save = rollOf(bearer, {
    kind: dose.save ?? 'fortitude',
    purpose: 'withstand',
    detail: kind,
    bonus: parts(['treated', bonus]),
    against: flat(dose.difficulty),
    sourceId: dose.fromId,
  });
  return rollWithChance(play, save, hasTrait(bearer, `second-chance:${kind}`)).success;
}

/** The first save against a poison. A slow one costs nothing yet. */
export function firstDose(
  play: Play<HazardEvent>,
  characterId: string,
  conditionId: string,
  dose: Dose,
): void {
  const passed = saves(play, characterId, dose);
  if (!passed && dose.pace !== 'slow') lowerAbility(play, characterId, dose);
  const doses = conditionsNamed(play.character(characterId), 'poisoned');
  if (doses.length > MOST_DOSES) play.endConditions(characterId, ({ id }) => id === conditionId, 'replaced');
  else if (doses.some(({ id }) => id === conditionId))
    play.emit({
      type: 'HazardRan',
      characterId,
      conditionId,
      course: { ...freshDose(dose), run: passed ? 1 : -1 },
    });
}

/** What comes when a dose's wait is over. It gives back how the dose goes on, or nothing if it is spent. */
export function takeDose(
  play: Play<HazardEvent>,
  characterId: string,
  { key, dose }: Condition,
  course: Course,
  isCounted: boolean,
): Course | undefined {
  if (!dose) return undefined;
  const { pace, points, second = points } = dose;
  const next = { ...course, wait: WAITS[pace], tests: course.tests + 1 };
  // What was slow to start now costs what its first save lost.
  if (course.tests === 0 && (pace === 'slow' || pace === 'daily')) {
    if (course.run < 0) lowerAbility(play, characterId, dose);
    return next;
  }
  const passed = saves(play, characterId, dose, course.bonus);
  if (isCounted) play.emit({ type: 'HazardMet', characterId, key, passed });
  if (!passed) lowerAbility(play, characterId, { ...dose, points: second });
  const goesOn = pace === 'daily' && !(passed && course.run > 0);
  return goesOn ? { ...next, run: passed ? 1 : -1, bonus: undefined } : undefined;
}
