import { expect, test } from 'vitest';
import { parseMessage } from '../../server/sockets/parse.ts';
import { RULES } from '../../shared/game/index.ts';

const problemWith = (command: object, dice?: object) =>
  parseMessage(RULES, Buffer.from(JSON.stringify({ type: 'command', id: 'a', command, dice })));

const create = (fields: object) => ({
  type: 'CreateCharacter',
  sheet: { name: 'Mei', levels: {}, ...fields },
});
const cast = { type: 'CastPower', characterId: 'c2', power: 'ward' };

test.each<[string, object, object?]>([
  ['Name must not be empty.', create({ name: ' ' })],
  ['Name must have at most 80 characters.', create({ name: 'x'.repeat(81) })],
  ['Name must be one line, with no control characters.', create({ name: 'a\nb' })],
  ['Adept level must be at most 50.', create({ levels: { adept: 51 } })],
  ['Str must be a whole number.', create({ abilities: { str: 2.5 } })],
  ['Ki pool must be at most 100,000.', create({ ki: { max: 100_001 } })],
  ['Key ability must be "int", "wis" or "cha".', create({ keyAbility: 'str' })],
  ['Sheet has no field called "nmae". Check the spelling.', create({ nmae: 1 })],
  [
    'Bonus ranks (number 2 in its list) must be at least -50.',
    create({ powers: [{ power: 'a' }, { power: 'b', bonusRanks: -51 }] }),
  ],
  ['Target must be given.', { type: 'Attack', characterId: 'c2', lethal: true }],
  [
    'Range in feet must be "touch", or must be a whole number.',
    { type: 'LearnFromTeacher', characterId: 'c2', name: 'a', range: 'far' },
  ],
  ['Resilience die reads 1 to 20.', cast, { 'resilience:c2': 21 }],
  ["The command's type is not a known command.", { type: 'Fly' }],
])('a refusal says: %s', (problem, command, dice) => {
  expect(problemWith(command, dice)).toMatchObject({ problem });
});
