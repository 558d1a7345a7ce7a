import { describe, expect, test } from 'vitest';
import { RULES } from '../../shared/game/index.ts';
import { COMMAND_SCHEMAS } from '../../shared/game/topics/index.ts';
import { SCRIPTS } from '../support/command-scripts.ts';
import { playScript } from '../support/play-script.ts';
import { commandsOf, firstDifference, grow, readRecording, unrecorded } from './decisions.ts';

const RECORD = 'run `npm run record-decisions`.';

const recording = readRecording();

test('G10: one version of the rules always decides the same way', () => {
  expect(RULES.version, `The version is new, so ${RECORD}`).toBe(recording.version);
  expect(
    firstDifference(RULES, recording),
    `This is decided differently now. If that is meant, raise RULES_VERSION, then ${RECORD}`,
  ).toBeUndefined();
});

test('each command of the game has a script', () => {
  const missing = COMMAND_SCHEMAS.map(({ shape }) => shape.type.value).filter(
    (type) => !SCRIPTS.some(({ move }) => move.type === type),
  );
  const advice = `Add a script that ends in ${missing.join(' and one in ')} to test/support/command-scripts.ts, then ${RECORD}`;
  expect(missing, advice).toEqual([]);
});

test.each(SCRIPTS)(
  'the script for $move.type is accepted, does something, and is recorded',
  async (script) => {
    const game = commandsOf(await playScript(script));
    expect(unrecorded(recording, [game]).length, `This script is new, so ${RECORD}`).toBe(0);
  },
);

describe('recording', () => {
  const { version } = recording;
  const scripted = { version, games: recording.games.filter((game) => game[0]?.seed.startsWith('script')) };
  const changed: typeof RULES = {
    ...RULES,
    decide: (game, command, input) => RULES.decide(game, command, { ...input, seed: 'other dice' }),
  };

  test('adds what is new, and keeps what no script asks for any more', () => {
    const [first = [], second = [], third = []] = scripted.games;
    const grown = grow(RULES, { version, games: [first, second] }, [third, second]);
    expect(grown).toEqual({ version, games: [first, second, third] });
  });

  test('changes a decision only for a higher version, and keeps its commands even then', () => {
    expect(() => grow(changed, scripted, [])).toThrow(/decided differently now/);
    expect(() => grow({ ...changed, version: version - 1 }, scripted, [])).toThrow(/lower/);
    const { games } = grow({ ...changed, version: version + 1 }, scripted, []);
    expect(games).not.toEqual(scripted.games);
    expect(unrecorded({ version, games }, scripted.games)).toEqual([]);
  });
});
