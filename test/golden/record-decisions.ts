// Records how today's rules decide some nights of play: `npm run record-decisions`.
import { writeFileSync } from 'node:fs';
import { diceByRoller } from '../../shared/engine/dice/hand-dice.ts';
import { isRefusal } from '../../shared/engine/refusal.ts';
import { RULES } from '../../shared/game/index.ts';
import { COMMAND_SCHEMAS, gameCommand } from '../../shared/game/topics/index.ts';
import { playNight } from '../properties/night.ts';
import { trialOf } from '../properties/trials.ts';
import {
  DECISIONS_FILE,
  digestOfEvents,
  firstDifference,
  readDecisions,
  type RecordedDecision,
} from './decisions.ts';

const { version, nights } = readDecisions();
if (version === RULES.version && firstDifference(RULES, nights))
  throw new Error('The rules decide differently now. Raise RULES_VERSION in shared/game/decide.ts first.');

const lines = [String(RULES.version)];
const unmet = new Set<string>(COMMAND_SCHEMAS.map(({ shape }) => shape.type.value));
for (let night = 1; night <= 6 || (unmet.size > 0 && night <= 12); night++) {
  const { log } = await playNight({ ...trialOf(night, 400), corrections: 0 });
  // Decided anew, since the record holds the game's commands alone, and nothing of who was revealed.
  let game = RULES.newGame;
  const decisions = log.flatMap(({ command: asked, dice, force, seq, seed }): RecordedDecision[] => {
    const { data: command } = gameCommand.safeParse(asked);
    const decision =
      command && RULES.decide(game, command, { seq, seed, force, hand: diceByRoller(command, dice) });
    if (!decision || isRefusal(decision)) return [];
    ({ game } = decision);
    unmet.delete(command.type);
    return [{ command, dice, force, seq, seed, gave: digestOfEvents(decision.events) }];
  });
  lines.push(JSON.stringify(decisions));
}
writeFileSync(DECISIONS_FILE, `${lines.join('\n')}\n`);
