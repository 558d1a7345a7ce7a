import { subjectsOf } from '../../engine/mentions.ts';
import { rollOf } from '../core/modifiers.ts';
import type { Plan, Play } from '../core/play.ts';
import { flat } from '../core/roll.ts';
import type { Deciders } from '../core/topic.ts';
import type { RollCommand } from './commands.ts';

/** N4: anyone can roll a save, an ability check or Concentration. */
function planChecks(play: Play, command: RollCommand): Plan {
  const { check: kind, difficulty, modifier = 0 } = command;
  const against = difficulty === undefined ? null : flat(difficulty);
  const rolls = subjectsOf(command).map((id) =>
    rollOf(play.character(id), { kind, bonus: [['modifier', modifier]], against }),
  );
  return { rolls, resolve: () => rolls.forEach((roll) => play.roll(roll)) };
}

export const rollDeciders: Deciders<RollCommand> = { RollCheck: planChecks, CallForCheck: planChecks };
