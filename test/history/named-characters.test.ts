import { expect, test } from 'vitest';
import { z } from 'zod';
import { characterRef, ids, tagged } from '../../shared/engine/messages/fields.ts';
import { characterFinder } from '../../shared/engine/messages/character-finder.ts';
import { RULES } from '../../shared/game/index.ts';
import { COMMAND_SCHEMAS, EVENT_SCHEMAS } from '../../shared/game/topics/index.ts';
import { KANA, REX } from './cast.ts';
import { Session } from './session.ts';

const rally = tagged('Rally', {
  characterId: characterRef,
  allyId: characterRef.optional(),
  ranks: z.array(z.strictObject({ leader: characterRef.nullable(), men: ids })).optional(),
  targetId: z.string().optional(),
});

test('a field names a character by its schema, whatever it is called and however deep it lies', () => {
  const command = {
    type: 'Rally',
    characterId: 'c2',
    allyId: 'c3',
    ranks: [{ leader: null, men: ['c4', 'c2'] }],
    targetId: 'the gate',
  };
  expect(characterFinder([rally])(command)).toEqual(['c2', 'c3', 'c4']);
});

test("G7: a new rule's own field cannot aim a player at a hidden NPC", async () => {
  const session = new Session();
  const [characterId, allyId] = [await session.create(KANA), await session.create(REX)];
  const sender = await session.seat('Ana');
  const { history } = await session.under({ ...RULES, commands: [rally as never] });
  const stamp = { id: 'x', at: 0, seed: 'x' };
  const command = { type: 'Rally', characterId, allyId };
  expect(await history.propose(session.table, { sender, command, stamp })).toMatchObject({
    code: 'not-found',
  });
});

test('G7: each field that holds an id names a character, unless it is listed here', () => {
  const others = /^(effect|encounter|technique|ask|condition|combat|sketch|cloud)Ids?$/;
  const unmarked = [...COMMAND_SCHEMAS, ...EVENT_SCHEMAS].flatMap((schema) => {
    const type = schema.shape.type.value;
    return Object.keys(schema.shape)
      .filter((field) => /Ids?$/.test(field) && !others.test(field))
      .filter((field) => {
        const message = { type, [field]: field.endsWith('s') ? ['c2'] : 'c2' };
        return characterFinder([schema])(message).length === 0;
      })
      .map((field) => `${type}.${field}`);
  });
  expect(unmarked).toEqual([]);
});
