// Adds new scripts to the recorded game: `npm run record-decisions`.
import { RULES } from '../../shared/game/index.ts';
import { playNight } from '../properties/night.ts';
import { trialOf } from '../properties/trials.ts';
import { SCRIPTS } from '../support/command-scripts.ts';
import { playScript } from '../support/play-script.ts';
import { commandsOf, grow, readRecording, writeRecording } from './decisions.ts';

const before = readRecording();
const played = await Promise.all(SCRIPTS.map(playScript));
// New rules may refuse much of an old night, so each version gets a random night of its own.
if (RULES.version > before.version)
  played.push(await playNight({ ...trialOf(100 + RULES.version, 400), corrections: 0 }));

const after = grow(RULES, before, played.map(commandsOf));
writeRecording(after);
console.log(`Added ${after.games.length - before.games.length} to the record of version ${after.version}.`);
