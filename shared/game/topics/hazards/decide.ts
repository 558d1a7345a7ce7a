import { invalid, subjectsOf, type Mentions, type Refusal } from '../../../engine/index.ts';
import type { Plan, Play } from '../../rules/play/play.ts';
import type { Deciders } from '../../rules/play/topic.ts';
import { placeArea, targetsWithin, whyNoArea, type AreaTerms } from '../../rules/steps/areas.ts';
import { fall } from '../../rules/steps/hazards/fall.ts';
import type { HazardCommand } from './commands.ts';

/** The plan of a command that does the same to all who are named, or caught in its area. */
function planForEach(
  play: Play,
  command: Mentions & AreaTerms,
  befall: (id: string) => void,
): Refusal | Plan {
  const { at, radius = 0, except } = command;
  const refusal = whyNoArea(play, command);
  if (refusal) return refusal;
  const area = at && { at, radius };
  const { seen, unseen } = targetsWithin(play, subjectsOf(command), area, except);
  return {
    area,
    rolls: [],
    resolve() {
      placeArea(play, area, seen, unseen);
      for (const id of [...seen, ...unseen]) befall(id);
    },
  };
}

export const hazardDeciders: Deciders<HazardCommand> = {
  Fall: (play, command) =>
    command.dived && command.onto !== 'water'
      ? invalid`A dive needs water to land in.`
      : planForEach(play, command, (id) => fall(play, id, command)),
};
