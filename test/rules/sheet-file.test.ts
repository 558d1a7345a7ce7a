import { expect, test } from 'vitest';
import type { Progress, Sheet } from '../../shared/game/model/sheet.ts';
import { readSheetFile, writeSheetFile } from '../../shared/game/topics/characters/sheet-file.ts';

const SHEET: Sheet = {
  name: "カナ O'Hara 🦖",
  levels: { adept: 3 },
  abilities: { cha: 4 },
  keyAbility: 'cha',
  philosophy: 'imperial-sorcery',
  powers: [{ power: 'mind-link', bonusRanks: 2 }],
  feats: ['widen-power', 'Weapon Focus (cutlass)'],
};
const PROGRESS: Progress = {
  techniques: [
    { name: 'Wave', dice: [{ count: 2, factor: 10 }], range: 'touch', specials: { wideRadius: 2 } },
  ],
  triesSpent: [{ level: 3, tries: 2 }],
  conviction: 1,
  homemade: [{ id: 'tide', name: 'Tide', text: 'Wet.', time: 'full-round', needs: { anyOf: ['ward'] } }],
};
const FILE = writeSheetFile({ sheet: SHEET, progress: PROGRESS });

const WHOLE_HERO: Sheet = {
  name: 'Zoë of the Reef',
  background: 'pirate',
  levels: { expert: 3, warrior: 2 },
  firstRole: 'expert',
  goodSave: 'will',
  abilities: { str: 1, dex: 3, int: 2, cha: -1 },
  virtue: 'Keeps Her Word',
  vice: 'Can’t say "no"',
  skills: { 'sense-motive': 8, stealth: 6, 'knowledge:sea-lore': 5, 'craft:small-arms': 4 },
  feats: [
    'skill-focus:knowledge:sea-lore',
    'attack-focus:flintlock-pistol',
    'skill-mastery:sense-motive,stealth',
    'favored-opponent:Imperial Marines',
    'tough',
    'tough',
    'Knots of My Own (Storms)',
  ],
  weapons: [
    { weapon: 'flintlock-pistol' },
    { weapon: 'sword', name: 'Old Faithful', bonus: 1 },
    {
      name: 'Weighted Net',
      class: 'exotic',
      bonus: -1,
      damage: 2,
      threat: 19,
      critical: 4,
      range: 10,
      ranged: true,
      noStrength: true,
      nonLethal: true,
    },
  ],
  armour: 'studded-leather',
  shield: 'small',
  gear: ['Rope, 50 ft', 'Mother’s Compass'],
  wealth: 0,
  trade: 'craft:small-arms',
  notes: 'Owes Goran 20 pieces.\n\n  Never sail on a Friday.\n',
};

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
      .replace('full-round', 'Full Round')
      .replace(': "cha"', ': "CHA"'),
  ],
])('a sheet file reads back the same %s', (_name, text) => {
  expect(read(text)).toEqual({ sheet: SHEET, progress: PROGRESS });
});

test('a hero with skills, feats, weapons, gear and notes reads back whole', () => {
  const hero = { sheet: WHOLE_HERO, progress: PROGRESS };
  expect(read(writeSheetFile(hero))).toEqual(hero);
});

test('a file with only a sheet in it loads', () => {
  expect(read(JSON.stringify(SHEET))).toEqual({ sheet: SHEET, progress: {} });
});

test.each([
  ['empty', '', /is empty/],
  ['cut short', FILE.slice(0, 50), /not whole JSON/],
  ['a list', '[]', /not a character sheet. It must be a set of named fields/],
  ['missing its levels', '{"name": "Kana"}', /Levels must be given/],
  ['out of range', FILE.replace('"adept": 3', '"adept": 300'), /Adept level must be at most 50\.$/],
  ['misspelt', FILE.replace('abilities', 'abilites'), /"abilites"/],
  ['too large', FILE + ' '.repeat(2 ** 20), /at most 1024 KB/],
])('a file that is %s is refused with the cause', (_name, text, cause) => {
  const problem: unknown = expect.stringMatching(cause);
  expect(read(text)).toEqual({ problem });
});

test('a file in another encoding is refused, not misread', () => {
  const problem: unknown = expect.stringMatching(/^That file is not text in UTF-8. .*save it as UTF-8.$/);
  expect(readSheetFile(Buffer.from('{"name": "Zoë", "levels": {}}', 'latin1'))).toEqual({ problem });
});

test('a feat with a rank is written once for each, and full-width letters read as plain ones', () => {
  const typed = {
    name: 'Ｍｅｉ',
    levels: {},
    feats: ['Ｄｅｆｅｎｓｉｖｅ Ｒｏｌｌ ２'],
    skills: { Ｂｌｕｆｆ: 4 },
    coreTrait: 'Sense Motive',
  };
  expect(readSheetFile(new TextEncoder().encode(JSON.stringify(typed)))).toHaveProperty('sheet', {
    ...typed,
    feats: ['defensive-roll', 'defensive-roll'],
    skills: { bluff: 4 },
    coreTrait: 'sense-motive',
  });
});
