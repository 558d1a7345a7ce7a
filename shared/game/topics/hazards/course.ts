// Z1, Z2: the one mechanism by which hazards, poisons and diseases call for their rolls as time goes by.
import { harmOf, runningHazard, type Hazard } from '../../content/hazards/hazard-list.ts';
import type { Character } from '../../model/character.ts';
import type { Condition, Course } from '../../model/condition.ts';
import { clock } from '../../model/game.ts';
import { parts } from '../../model/roll.ts';
import type { Play } from '../../rules/play/play.ts';
import { whyUnable } from '../../rules/steps/checks.ts';
import { befall } from '../../rules/steps/deal-outcome.ts';
import { harmTags, rollWithChance } from '../../rules/steps/harm.ts';
import { freshCourse } from '../../rules/steps/hazards/expose.ts';
import { withImpliedConditions } from '../../rules/totals/able.ts';
import { rollOf } from '../../rules/totals/make-roll.ts';
import { hasTrait } from '../../rules/totals/modifiers.ts';
import { freshDose, takeDose } from './doses.ts';
import type { HazardEvent } from './events.ts';
import { payToll } from './tolls.ts';

/** The conditions of a character that run with time. */
export const runningOn = (bearer: Character) =>
  bearer.dead
    ? []
    : bearer.conditions.filter((each) =>
        each.dose ? each.key !== 'envenomed' && !hasTrait(bearer, 'seems-dead') : runningHazard(each),
      );

/** One that a power gave, or that an older table holds, has not run yet. */
export function courseOf(bearer: Character, condition: Condition): Course {
  const hazard = runningHazard(condition);
  return condition.course ?? (hazard ? freshCourse(bearer, hazard) : freshDose(condition.dose));
}

/** The rounds until it next does anything. */
export function dueIn(bearer: Character, condition: Condition): number {
  const { wait, spent } = courseOf(bearer, condition);
  const every = runningHazard(condition)?.harm?.every;
  return Math.min(wait, every ? every - (spent % every) : wait);
}

export function hazardRoll(play: Play, bearer: Character, condition: Condition, hazard: Hazard, extra = 0) {
  const { tests, bonus = 0 } = courseOf(bearer, condition);
  const { roll, ofTheLiving } = hazard;
  return (
    roll &&
    rollOf(withImpliedConditions(play.game, bearer), {
      kind: roll.kind,
      tags: [
        ...harmTags(harmOf(hazard)),
        ...(ofTheLiving && hazard.tiring !== false ? ['endurance' as const] : []),
      ],
      ...(condition.wearsOff
        ? { purpose: 'wear-off', detail: condition.key }
        : hazard.isEscaped
          ? { purpose: 'put-out-the-flames' }
          : { purpose: 'withstand', detail: hazard.kind }),
      bonus: parts(
        ['modifier', bonus],
        ['smothering', extra],
        ['rounds-passed', condition.wearsOff ? tests + 1 : 0],
      ),
      against: parts(['base', roll.difficulty], ['earlier-rolls', roll.rises ? tests : 0]),
    })
  );
}

function test(
  play: Play<HazardEvent>,
  id: string,
  condition: Condition,
  hazard: Hazard,
  course: Course,
  isCounted: boolean,
) {
  const bearer = play.character(id);
  const roll = hazardRoll(play, bearer, condition, hazard);
  const isAble = roll && !(roll.kind === 'swim' && whyUnable(play.game, bearer, 'swim'));
  const passed =
    !!isAble && rollWithChance(play, roll, hasTrait(bearer, `second-chance:${hazard.kind}`)).success;
  if (isCounted && roll) play.emit({ type: 'HazardMet', characterId: id, key: condition.key, passed });
  if (passed && hazard.isEscaped) return undefined;
  const run = passed ? Math.max(0, course.run) + 1 : Math.min(0, course.run) - 1;
  const next = { ...course, wait: hazard.every, tests: course.tests + 1, run };
  return passed ? next : payToll(play, id, condition, hazard, next);
}

/** Lets one condition run for some rounds, which are no more than it is `dueIn`. With `isCounted`, the story tallies its test. */
export function runFor(
  play: Play<HazardEvent>,
  id: string,
  conditionId: string,
  rounds: number,
  isCounted = false,
): void {
  const isIt = (each: Condition) => each.id === conditionId;
  // An earlier one may have ended it, or its bearer.
  const condition = runningOn(play.character(id)).find(isIt);
  if (!condition) return;
  const was = courseOf(play.character(id), condition);
  const at = play.game.combat ? clock(play.game) : undefined;
  let course: Course | undefined = {
    ...was,
    at,
    spent: was.spent + rounds,
    wait: Math.max(0, was.wait - rounds),
  };
  const hazard = runningHazard(condition);
  if (hazard?.harm && course.spent % hazard.harm.every === 0) befall(play, id, { damage: hazard.harm }, {});
  if (course.wait === 0 && !play.character(id).dead)
    course = hazard
      ? test(play, id, condition, hazard, course, isCounted)
      : takeDose(play, id, condition, course, isCounted);
  if (!course) play.endConditions(id, isIt, 'ended');
  else if (play.character(id).conditions.some(isIt))
    play.emit({ type: 'HazardRan', characterId: id, conditionId, course });
}

/** A round of a fight passes for a character, once however often their turn starts in it. */
export function runRound(play: Play<HazardEvent>, id: string): void {
  for (const { id: conditionId, course } of runningOn(play.character(id)))
    if (course?.at !== clock(play.game)) play.onTheClock('ordeal', () => runFor(play, id, conditionId, 1));
}
