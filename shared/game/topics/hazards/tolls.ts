import type { Hazard } from '../../content/hazards/hazard-list.ts';
import { isConscious } from '../../model/character.ts';
import { isFighting } from '../../model/combat.ts';
import type { Condition, Course } from '../../model/condition.ts';
import { clock } from '../../model/game.ts';
import type { Play } from '../../rules/play/play.ts';
import { befall } from '../../rules/steps/deal-outcome.ts';
import { takeFatigue } from '../../rules/steps/fatigue.ts';
import { giveCondition, throughThisTurnOf } from '../../rules/steps/give-condition.ts';
import { takeMark } from '../../rules/steps/harm.ts';
import { expose } from '../../rules/steps/hazards/expose.ts';
import { hasTrait } from '../../rules/totals/modifiers.ts';
import type { HazardEvent } from './events.ts';

/** It gives back how its hazard goes on, or nothing if that is over. */
type Toll = (play: Play<HazardEvent>, id: string, course: Course, condition: Condition) => Course | undefined;

export const mark = (play: Play, id: string, level: number, lethal: boolean) =>
  takeMark(play, id, level, { lethal, bonus: [], isEnemys: true });

/** Whoever is unconscious already is disabled next, and then dying. */
const orWorse =
  (toll: Toll): Toll =>
  (play, id, course, condition) => {
    if (isConscious(play.character(id))) return toll(play, id, course, condition);
    mark(play, id, 3, true);
    return course;
  };

const bruise: Toll = (play, id, course) => {
  if (!hasTrait(play.character(id), 'immune:non-lethal')) mark(play, id, 1, false);
  return { ...course, marks: (course.marks ?? 0) + 1 };
};

const tire: Toll = (play, characterId, course) => {
  if (play.game.edition === 'damage') takeFatigue(play, characterId);
  else {
    play.emit({ type: 'FatigueTaken', characterId });
    if (!isConscious(play.character(characterId))) play.emit({ type: 'Overcome', characterId });
  }
  return course;
};

/** The air has run out. It comes back when the hazard's rounds are up, or when a chokehold ends. */
const smother: Toll = (play, id, _course, { key, sourceId, until }) => {
  if (isConscious(play.character(id))) mark(play, id, 4, false);
  const course = { spent: 0, wait: 1, tests: 0, run: 0, at: play.game.combat ? clock(play.game) : undefined };
  const detail = key === 'choked' ? 'chokehold' : undefined;
  const end =
    until === undefined
      ? ({ ends: 'scene' } as const)
      : ({ ends: 'rounds', rounds: Math.max(0, until - clock(play.game)) } as const);
  giveCondition(play, id, { key: 'suffocating', detail, sourceId, course, ...end });
  return undefined;
};

const TOLLS: Record<Extract<Hazard['toll'], string>, Toll> = {
  bruise: orWorse(bruise),
  fatigue: orWorse(tire),
  smother,

  stifle: (play, id, ...rest) => (isConscious(play.character(id)) ? bruise : smother)(play, id, ...rest),

  cough: orWorse((play, id, course, condition) => {
    if (isFighting(play.game, id)) giveCondition(play, id, { key: 'coughing', ...throughThisTurnOf(id) });
    if (course.run % 2 !== 0) return course;
    if (play.game.edition === 'track' && play.character(id).fatigue === 'fresh')
      tire(play, id, course, condition);
    return tire(play, id, course, condition);
  }),

  suffocate(play, characterId, course) {
    const bearer = play.character(characterId);
    if (isConscious(bearer) && !course.marks) {
      mark(play, characterId, 4, false);
      if (!isConscious(play.character(characterId))) return course;
    }
    if (course.marks) play.emit({ type: 'Died', characterId });
    else if (!bearer.damage.dying) mark(play, characterId, 4, true);
    return { ...course, marks: 1 };
  },

  sink(play, id, course) {
    if (course.run === -2) expose(play, id, 'under-water');
    return course;
  },
};

/** Z1: what a failed test costs. */
export function payToll(
  play: Play<HazardEvent>,
  id: string,
  condition: Condition,
  { toll }: Hazard,
  course: Course,
) {
  if (typeof toll === 'string') return TOLLS[toll](play, id, course, condition);
  const damage = toll && { ...toll, bonus: toll.bonus * (course.times ?? 1) };
  befall(play, id, { damage }, { sourceId: condition.sourceId });
  return course;
}
