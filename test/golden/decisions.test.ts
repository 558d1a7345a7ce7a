import { expect, test } from 'vitest';
import { RULES } from '../../shared/game/index.ts';
import { COMMAND_SCHEMAS } from '../../shared/game/topics/index.ts';
import { editedRules, HARDER } from '../support/edited-rules.ts';
import { firstDifference, readDecisions } from './decisions.ts';

const { version, nights } = readDecisions();

test('G10: one version of the rules always decides the same way', () => {
  expect(RULES.version, 'The version is new. Run `npm run record-decisions`.').toBe(version);
  expect(
    firstDifference(RULES, nights),
    'Raise RULES_VERSION, then run `npm run record-decisions`.',
  ).toBeUndefined();
});

test('the record holds every command of the game', () => {
  const recorded = new Set<string>(nights.flat().map(({ command }) => command.type));
  const missing = COMMAND_SCHEMAS.map(({ shape }) => shape.type.value).filter((type) => !recorded.has(type));
  expect(missing, 'Add it to test/support/random-play.ts, then run `npm run record-decisions`.').toEqual([]);
});

test('the record shows up a changed number', async () => {
  expect(firstDifference(await editedRules(...HARDER.slice(0, 1)), nights)?.command.type).toBe('CastPower');
});
