import { beforeAll, expect, test } from 'vitest';
import { readEntry, writeEntry } from '../../shared/engine/log/formats.ts';
import { ImportReader, NO_IMPORT_LIMITS, RefusedImport } from '../../shared/engine/history/transfer.ts';
import { RULES } from '../../shared/game/index.ts';
import { LIMITS } from '../../shared/limits.ts';
import { cast, KANA, TIRING } from './cast.ts';
import { Session } from './session.ts';

let lines: string[];
beforeAll(async () => {
  const session = new Session();
  const kana = await session.create(KANA);
  const seq = await session.do(cast(kana, 'light-shaping'), TIRING);
  await session.do(cast(kana, 'ward'));
  await session.do({ type: 'Undo', seq });
  lines = session.exportLines();
});

function load(file: string[]) {
  const reader = new ImportReader(RULES);
  for (const line of file) reader.read(line);
  return reader.finish();
}

const edited = (line: number, from: string | RegExp, to: string) => {
  expect(lines[line - 1]).toMatch(from);
  return lines.with(line - 1, lines[line - 1]?.replace(from, to) ?? '');
};

const many = (count: number, make: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => make(index)).join();

/** Events that each reveal 200 characters, all different. */
const reveals = (first: number, count: number) =>
  many(
    count,
    (event) => `{"type":"Revealed","characterIds":[${many(200, (n) => `"c${100 + first + event}-${n}"`)}]}`,
  );

test('G9: what an entry holds counts as work', () => {
  const load = (file: string[]) => {
    const reader = new ImportReader(RULES, { ...LIMITS, importWork: 50 });
    for (const line of file) reader.read(line);
  };
  expect(() => load(lines)).not.toThrow();
  const keys = many(400, (n) => `"c${n + 10}":{"name":"A","sight":"hidden"}`);
  expect(() => load(edited(4, '"participants":{', `"participants":{${keys},`))).toThrow(
    /Line 4 .*too much work/,
  );
});

test('a long correction is read in parts as it would be whole, whatever its text holds', () => {
  const entry = readEntry(RULES, lines[5] ?? '');
  const reason = '\\"revisions":[{],"\\'.repeat(100);
  const long = {
    ...entry,
    revisions: Array.from(
      { length: 100 },
      () => entry.revisions?.map((each) => ({ ...each, reason })) ?? [],
    ).flat(),
  };
  const json = writeEntry(RULES, long);
  expect(json).toBe(JSON.stringify(long));
  expect(json.length).toBeGreaterThan(200_000);
  for (const text of [json, JSON.stringify(long, null, 1)]) expect(readEntry(RULES, text)).toEqual(long);
  for (const cut of [
    json.slice(0, -1),
    json.slice(0, -2),
    json.slice(0, 150_000),
    json.replace(/]}$/, ',]}'),
  ])
    expect(() => readEntry(RULES, cut)).toThrow('not whole JSON');
  expect(() => readEntry(RULES, json.replace(/(.*)"change":"\w+"/, '$1"change":"lost"'))).toThrow(
    /in revision \d+, change/i,
  );
});

test('blank lines change nothing', () => {
  expect(load(['', ...lines.flatMap((line) => [line, '  '])])).toEqual(load(lines));
});

test('a correction that could not be read back is never written', () => {
  const entry = readEntry(RULES, lines[5] ?? '');
  expect(readEntry(RULES, writeEntry(RULES, entry))).toEqual(entry);
  expect(() => writeEntry(RULES, { ...entry, dice: { resilience: 0.5 } })).toThrow(/whole number/);
});

test("the host's own import takes a table of any size", () => {
  const [header = ''] = edited(1, '"count":5', `"count":${LIMITS.importEntries + 1}`);
  expect(() => new ImportReader(RULES, NO_IMPORT_LIMITS).read(header)).not.toThrow();
});

test.each<[string, () => string[], RegExp]>([
  ['an empty file', () => [], /empty/],
  ['another kind of file', () => ['{"name":"Kana"}'], /Line 1 .*not the header/],
  ['a missing last line', () => lines.slice(0, -1), /cut short.*line 5.*4 of its 5/],
  ['half a last line', () => lines.with(-1, lines.at(-1)?.slice(0, 40) ?? ''), /Line 6 .*not whole JSON/],
  ['a line too many', () => [...lines, ...lines.slice(-1)], /Line 7 .*only 5/],
  ['a missing line in the middle', () => lines.toSpliced(3, 1), /Line 4 .*out of order/],
  ['a newer export', () => edited(1, '"format":1', '"format":99'), /Line 1 .*newer version/],
  ['a newer entry', () => edited(3, /"format":\d+/, '"format":99'), /Line 3 .*newer version/],
  ['an id that is not text', () => edited(3, '"id":"2"', '"id":"\\ud800"'), /Line 3 .*id is not plain text/],
  ['newer rules', () => edited(3, /"rules":\d+/, '"rules":99'), /Line 3 .*newer version/],
  [
    'too many entries',
    () => edited(1, '"count":5', `"count":${LIMITS.importEntries + 1}`),
    /Line 1 .*too large/,
  ],
  ['an unknown event', () => edited(4, 'FatigueTaken', 'FatigueGiven'), /Line 4 .*events\.2\.type/],
  [
    'an event about no one',
    () => edited(4, /(?<=FatigueTaken","characterId":)"c2"/, '"c9"'),
    /Line 4 .*no such character/,
  ],
  [
    'an id that would pollute',
    () => edited(3, /(?<=CharacterCreated","characterId":)"c2"/, '"__proto__"'),
    /Line 3 .*characterId/,
  ],
  [
    "another entry's id",
    () => edited(5, '"effectId":"e4"', '"effectId":"e9"'),
    /Line 5 .*id that is not its own/,
  ],
  [
    'a power kept up by no one',
    () => edited(5, /(?<="effectId":"e4","characterId":)"c2"/, '"c9"'),
    /Line 5 .*not there/,
  ],
  [
    'a record with too many keys',
    () =>
      edited(
        4,
        '"participants":{',
        `"participants":{${many(8000, (n) => `"c${n}":{"name":"A","sight":"revealed"}`)},`,
      ),
    /Line 4 .*record in it has more than the limit of 500 keys/,
  ],
  [
    'too many keys in a revision',
    () => edited(6, '"revisions":[{', `"revisions":[{${many(600, (n) => `"key${n}":0`)},`),
    /Line 6 .*limit of 500 keys/,
  ],
  [
    'a list with too many items',
    () =>
      edited(4, '"events":[', `"events":[${many(LIMITS.importListItems, () => '{"type":"SceneEnded"}')},`),
    /Line 4 .*list in it has more than the limit/,
  ],
  [
    'an entry with too many values',
    () => edited(4, '"events":[', `"events":[${many(10_000, () => '[0,0,0,0,0,0,0,0,0,0]')},`),
    /Line 4 .*holds more than the limit of 100000 values/,
  ],
  [
    'a revision that is too long',
    () => edited(6, '"revisions":[{', `"revisions":[{"reason":"${'x'.repeat(LIMITS.importPartBytes)}",`),
    /Line 6 .*bytes long/,
  ],
  [
    'reveals of too many characters',
    () => edited(4, '"tableEvents":[]', `"tableEvents":[${reveals(0, 3)}]`),
    /Line 4 .*limit of 500 changes/,
  ],
  [
    'a table that remembers too many characters',
    () => [
      ...edited(1, '"count":5', '"count":99'),
      ...Array.from({ length: 30 }, (_, n) =>
        JSON.stringify({ ...readEntry(RULES, lines[3] ?? ''), seq: 6 + n, id: `id${n}`, events: [] }).replace(
          '"tableEvents":[]',
          `"tableEvents":[${reveals(2 * n, 2)}]`,
        ),
      ),
    ],
    /Line \d+ .*too large, with over 10000 past characters/,
  ],
  [
    'a correction of the future',
    () => edited(6, '"revisions":[{"seq":3', '"revisions":[{"seq":7'),
    /Line 6 .*out of reach/,
  ],
  [
    'a correction of the table',
    () => edited(6, '"revisions":[{"seq":3', '"revisions":[{"seq":1'),
    /Line 6 .*cannot be corrected/,
  ],
])('%s is refused, with the line and the cause', (_what, file, message) => {
  const broken = file();
  expect(() => load(broken)).toThrow(RefusedImport);
  expect(() => load(broken)).toThrow(message);
});
