import { invalid, rule, subjectsOf, type Mentions, type Refusal } from '../../../engine/index.ts';
import { capitalise } from '../../../english.ts';
import { hasCondition } from '../../content/find-condition.ts';
import { threatOfDose } from '../../content/conditions/outcome.ts';
import { HAZARDS } from '../../content/hazards/hazard-list.ts';
import { listedPoison } from '../../content/gear/poison-list.ts';
import { pointsLost } from '../../model/ability-loss.ts';
import { whyDead } from '../../model/character.ts';
import type { Plan, Play } from '../../rules/play/play.ts';
import type { Deciders } from '../../rules/play/topic.ts';
import { placeArea, targetsWithin, whyNoArea, type AreaTerms } from '../../rules/steps/areas.ts';
import { face } from '../../rules/steps/deal-outcome.ts';
import { lowerAbility } from '../../rules/steps/harm.ts';
import { expose } from '../../rules/steps/hazards/expose.ts';
import { fall } from '../../rules/steps/hazards/fall.ts';
import type { HazardCommand } from './commands.ts';
import type { HazardEvent } from './events.ts';
import { planEnvenom, planPutOut, planTreatment } from './remedies.ts';
import { planTime } from './time.ts';

const whyAllDead = (play: Play, ids: readonly string[]) =>
  ids.length > 0 && ids.every((id) => play.character(id).dead)
    ? whyDead(play.character(ids[0] ?? ''))
    : undefined;

/** The plan of a command that does the same to all who are named, or caught in its area. */
function planForEach(
  play: Play,
  command: Mentions & AreaTerms,
  befall: (id: string) => void,
): Refusal | Plan {
  const { at, radius = 0, except } = command;
  const refusal = whyNoArea(play, command) ?? (at ? undefined : whyAllDead(play, subjectsOf(command)));
  if (refusal) return refusal;
  const area = at && { at, radius };
  const { seen, unseen } = targetsWithin(play, subjectsOf(command), area, except);
  return {
    area,
    rolls: [],
    resolve() {
      placeArea(play, area, seen, unseen);
      for (const id of [...seen, ...unseen]) if (!play.character(id).dead) befall(id);
    },
  };
}

export const hazardDeciders: Deciders<HazardCommand, HazardEvent> = {
  Fall: (play, command) =>
    command.dived && command.onto !== 'water'
      ? invalid`A dive needs water to land in.`
      : planForEach(play, command, (id) => fall(play, id, command)),

  Expose(play, command) {
    const { hazard, modifier: bonus, rounds, depth, avoidable, at } = command;
    if (depth !== undefined && hazard !== 'deep-water') return invalid`Only deep water has a depth.`;
    const [ids, isUnder] = [subjectsOf(command), (id: string) => hasCondition(play.character(id), hazard)];
    if (!at && ids.every(isUnder))
      return ids.length > 1
        ? rule`They all have that already.`
        : rule`${{ id: ids[0] ?? '' }} has that already.`;
    return planForEach(play, command, (id) => {
      if (isUnder(id)) return;
      const { strikesAtOnce, kind } = HAZARDS[hazard];
      if (strikesAtOnce)
        play.emit({ type: 'Exposed', characterId: id, to: hazard === 'sunlight' ? hazard : kind });
      if (avoidable && face(play, id, { save: { kind: 'reflex', difficulty: 15 } }, {})) return;
      expose(play, id, hazard, { bonus, rounds, times: depth && Math.floor(depth / 100) });
    });
  },

  Afflict(play, command) {
    const dose = command.dose ?? listedPoison(command.poison ?? '')?.dose;
    if (!dose) return rule`There is no poison called ${command.poison ?? ''}.`;
    return planForEach(play, command, (characterId) => {
      play.emit({ type: 'Exposed', characterId, to: dose.pace === 'daily' ? 'disease' : 'poison' });
      face(play, characterId, threatOfDose(dose), {});
    });
  },

  LowerAbility(play, command) {
    const { ability, points, drain, level = 0 } = command;
    const ids = subjectsOf(command);
    const refusal = whyAllDead(play, ids);
    if (refusal) return refusal;
    for (const id of ids) lowerAbility(play, id, { ability, points }, drain ? 10 + level : undefined);
  },

  RestoreAbility(play, command) {
    const { ability } = command;
    const ids = subjectsOf(command).filter((id) => pointsLost(play.character(id), ability) > 0);
    if (ids.length === 0) return rule`There is no lost ${capitalise(ability)} to give back.`;
    for (const characterId of ids) {
      let left = command.points;
      for (const key of ['ability-damaged', 'ability-drained'] as const) {
        const points = Math.min(left, pointsLost(play.character(characterId), ability, key));
        const drained = key === 'ability-drained' || undefined;
        if (points > 0) play.emit({ type: 'AbilityRestored', characterId, ability, points, drained });
        left -= points;
      }
    }
  },

  PassTime: planTime,
  PutOutFlames: planPutOut,
  TreatIllness: planTreatment,
  Envenom: planEnvenom,
};
