import { expect, test } from 'vitest';
import { readSheetFile, writeSheetFile } from '../../shared/rules/characters/sheet-file.ts';
import type { Sheet } from '../../shared/rules/characters/sheet.ts';

const SHEET: Sheet = {
  name: "カナ O'Hara 🦖",
  levels: { adept: 3 },
  abilities: { cha: 4 },
  keyAbility: 'cha',
  philosophy: 'imperial-sorcery',
  powers: [{ power: 'mind-link', bonusRanks: 2 }],
  feats: ['widen-power', 'Weapon Focus (cutlass)'],
};
const FILE = writeSheetFile(SHEET);

const read = (text: string) => readSheetFile(new TextEncoder().encode(text));

test.each([
  ['as written', FILE],
  ['with a BOM', `\uFEFF${FILE}`],
  ['with CRLF and blank lines', `\n${FILE}\n`.replaceAll('\n', '\r\n')],
  ['with its fields in capitals', FILE.replace(/"\w+":/g, (field) => field.toUpperCase())],
  [
    "with the rules' words as printed",
    FILE.replace('mind-link', 'Mind Link')
      .replace('widen-power', 'Widen Power')
      .replace('imperial-sorcery', 'Imperial Sorcery')
      .replace(': "cha"', ': "CHA"'),
  ],
])('a sheet file reads back the same %s', (_name, text) => {
  expect(read(text)).toEqual({ sheet: SHEET });
});

test.each([
  ['empty', '', /not JSON/],
  ['cut short', FILE.slice(0, 50), /not JSON/],
  ['a list', '[]', /not a character sheet: .*expected object/],
  ['missing its levels', '{"name": "Kana"}', /levels: /],
  ['out of range', FILE.replace('"adept": 3', '"adept": 300'), /levels\.adept: .*50/],
  ['misspelt', FILE.replace('abilities', 'abilites'), /"abilites"/],
  ['too large', FILE + ' '.repeat(70_000), /at most 64 KB/],
])('a file that is %s is refused with the cause', (_name, text, cause) => {
  const problem: unknown = expect.stringMatching(cause);
  expect(read(text)).toEqual({ problem });
});

test('a file in another encoding is refused, not misread', () => {
  const problem: unknown = expect.stringContaining('UTF-8');
  expect(readSheetFile(Buffer.from('{"name": "Zoë", "levels": {}}', 'latin1'))).toEqual({ problem });
});
