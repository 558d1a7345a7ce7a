// Records how today's rules decide some nights of play: `npm run record-decisions`.
import { writeFileSync } from 'node:fs';
import { RULES } from '../../shared/game/index.ts';
import { gameCommand } from '../../shared/game/topics.ts';
import { playNight } from '../properties/night.ts';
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
for (const night of [1, 2, 3, 4, 5, 6]) {
  const { log } = await playNight({ seed: night, entries: 400, corrections: 0 });
  const decisions = log.flatMap(({ command: asked, dice, force, seq, seed, events }): RecordedDecision[] => {
    const { data: command } = gameCommand.safeParse(asked);
    return command ? [{ command, dice, force, seq, seed, gave: digestOfEvents(events) }] : [];
  });
  lines.push(JSON.stringify(decisions));
}
writeFileSync(DECISIONS_FILE, `${lines.join('\n')}\n`);
