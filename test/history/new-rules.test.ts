import { beforeAll, expect, test } from 'vitest';
import { z } from 'zod';
import { entrySchemas } from '../../shared/engine/model/entry.ts';
import { readEntry } from '../../shared/engine/log/formats.ts';
import { ImportReader } from '../../shared/engine/history/transfer.ts';
import { RULES } from '../../shared/game/index.ts';
import { playNight } from '../properties/night.ts';
import { forTrials } from '../properties/trials.ts';
import { Chance } from '../support/chance.ts';
import { editedRelease, HARDER, NEXT_VERSION, type Edit } from '../support/edited-rules.ts';
import { expectSame } from '../support/expect-same.ts';
import { cast, FRESH, KANA } from './cast.ts';
import { asStored, Session } from './session.ts';

const REWORDED: Edit = ['game/rules/wording/labels.ts', "'Resilience roll'", "'roll for strain'"];
const SHORTER_NAMES: Edit = ['limits.ts', /nameLength: \d+/, 'nameLength: 25'];

let next: typeof RULES;
let third: typeof RULES;
beforeAll(async () => {
  next = (await editedRelease(NEXT_VERSION, ...HARDER, REWORDED, SHORTER_NAMES)).RULES;
  third = { ...RULES, version: next.version + 1 };
});

const storyOf = async (session: Session) =>
  (await session.feed())
    .filter(({ kind, undone }) => kind === 'game' && !undone)
    .map(({ seq, text, rolls }) => ({ seq, text, rolls }));

function expectImportable(session: Session): void {
  const reader = new ImportReader(session.rules);
  for (const line of session.exportLines()) reader.read(line);
  expect(asStored(reader.finish())).toEqual(asStored(session.table));
}

test('G10: with a number, a label and a limit changed, a table loads the same, and an unrelated undo revises nothing', async () => {
  await forTrials(1, 226, async (trial) => {
    const old = new Session(trial.seed);
    const characterId = await old.create({ ...KANA, name: 'Kana of the Very Long Name' });
    const unrelated = await old.do({ type: 'SpendRanksOnResilience', characterId, ranks: 3 });
    await old.do({ type: 'SpendRanksOnResilience', characterId, ranks: 2 });
    await old.do(cast(characterId, 'light-shaping'), FRESH);
    await playNight({ ...trial, session: old, corrections: 0 });
    const session = await old.under(next);
    expect(asStored(session.table)).toEqual(asStored(old.table));
    expect(JSON.stringify(await storyOf(session))).toContain('roll for strain');
    expectImportable(session);

    const bystander = await session.create({ name: 'Newcomer', levels: { adept: 1 } });
    expect(session.character(bystander).conviction).toBe(1);
    await session.do({ type: 'Undo', seq: unrelated });
    expect(session.log.at(-1)?.revisions).toHaveLength(1);
  });
});

test('G10: no limit on input is a part of what is stored', async () => {
  const tightest: Edit = ['limits.ts', /(?<=^ +\w+: )\d[\d_]*/gm, '1'];
  const tight = await editedRelease(tightest);
  expect(z.toJSONSchema(tight.entrySchemas(tight.RULES).entry)).toEqual(
    z.toJSONSchema(entrySchemas(RULES).entry),
  );
});

test('G10: rewording a label needs no new version, and revises nothing', async () => {
  const old = new Session();
  const kana = await old.create(KANA);
  const seq = await old.do({ type: 'AwardConviction', characterId: kana, points: 1 });
  await old.do(cast(kana, 'light-shaping'));
  const session = await old.under((await editedRelease(REWORDED)).RULES);
  expect((await session.consequences({ type: 'Undo', seq })).sentences.at(-1)).toBe(
    'No later entry will change.',
  );
});

test("G10: an old entry that a correction does touch is decided under today's rules, and the preview says so", async () => {
  const old = new Session();
  const kana = await old.create(KANA);
  const split = await old.do({ type: 'SpendRanksOnResilience', characterId: kana, ranks: 4 });
  const seq = await old.do(cast(kana, 'light-shaping'), { dice: { resilience: 13 } });
  const session = await old.under(next);

  const { sentences, arithmetic } = await session.consequences({ type: 'Undo', seq: split });
  expect(sentences[1]).toContain(`#${seq} will be revised under today's rules`);
  expect(arithmetic[1]?.join(' ')).toMatch(/Was: .* 15.*Now: .* 18/);
  await session.do({ type: 'Undo', seq: split });
  expect(session.character(kana).fatigue).toBe('strained');
  await session.do({ type: 'Redo', seq: split });
  expect(asStored(session.table.game)).toEqual(asStored(old.table.game));
});

test('G10: a log from newer rules is refused', async () => {
  const newer = await new Session().under(next);
  await newer.create(KANA);
  expect(() => readEntry(RULES, newer.exportLines().at(-1) ?? '')).toThrow(/rules are from a newer version/);
});

test.each([2, 3])(
  'G10: across %i versions of the rules, undo then redo changes nothing, and the log still imports',
  async (versions) => {
    await forTrials(1, 110, async ({ seed, moves }) => {
      let session = await playNight({ seed, moves, corrections: 5 });
      for (const rules of [next, third].slice(0, versions - 1)) {
        session = await session.under(rules);
        await playNight({
          seed: seed + rules.version,
          session,
          moves: moves.slice(0, 30),
          corrections: 10,
        });
      }
      const [game, story] = [asStored(session.table.game), await storyOf(session)];
      const chance = new Chance(seed);
      for (const { seq } of Array.from({ length: 6 }).flatMap(() => chance.pick(story) ?? [])) {
        await session.do({ type: 'Undo', seq });
        await session.do({ type: 'Redo', seq });
        expectSame([session.table.game, await storyOf(session)], [game, story]);
      }
      expectImportable(session);
    });
  },
);
