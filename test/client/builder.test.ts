import { expect, test } from 'vitest';
import {
  edited,
  FIRST_DRAFT,
  sheetOf,
  type HeroDraft,
} from '../../client/game/characters/builder/heroDraft.ts';
import { READY_HEROES } from '../../shared/game/topics/characters/ready-heroes.ts';
import { budgetsOf, openChoices, withLevelIn } from '../../shared/game/rules/sheets/making.ts';
import type { Sheet } from '../../shared/game/model/sheet.ts';

type Edit = Partial<Sheet> | ((shown: Sheet) => Partial<Sheet>);

const after = (...edits: Edit[]) =>
  sheetOf(
    edits.reduce<HeroDraft>(
      (draft, edit) => edited(draft, typeof edit === 'function' ? edit(sheetOf(draft)) : edit),
      FIRST_DRAFT,
    ),
  );
const take =
  (feat: string) =>
  ({ feats = [] }: Sheet) => ({ feats: [...feats, feat] });
const drop =
  (feat: string) =>
  ({ feats = [] }: Sheet) => ({ feats: feats.filter((each) => each !== feat) });
const learn =
  (skill: string) =>
  ({ skills }: Sheet) => ({ skills: { ...skills, [skill]: 4 } });

test('a look at another background or role changes no choice', () => {
  const choices: Edit[] = [
    { levels: { adept: 1 } },
    { powers: [{ power: 'cure' }], philosophy: 'shamanism' },
    ...[drop('uncanny-dodge'), take('improved-strike'), learn('stealth')],
  ];
  const look: Edit[] = [
    { background: 'ninja' },
    { levels: { warrior: 1 } },
    take('run'),
    drop('run'),
    learn('stealth'),
  ];
  expect(after(...choices, ...look, { background: 'pirate' }, { levels: { adept: 1 } })).toEqual(
    after(...choices),
  );
  expect(after(...choices, ...look)).toMatchObject({
    feats: ['improved-strike', 'ninja-weapon-training'],
    skills: { 'escape-artist': 4, stealth: 4 },
    powers: undefined,
  });
});

test("only a feat from the pirate's list is the free one", () => {
  const leftAfter = (...edits: Edit[]) => {
    const { of, spent } = budgetsOf(after(...edits)).feats;
    return of - spent;
  };
  const swaps = ['endurance', 'cleave'].map((feat) => leftAfter(drop('uncanny-dodge'), take(feat)));
  expect([leftAfter(), ...swaps]).toEqual([3, 3, 2]);
});

test('Attack Focus goes with the first weapon, unless the player says', () => {
  const armed = [take('attack-focus:unarmed'), { weapons: [{ weapon: 'sword' }] }];
  expect(after(...armed).feats).toContain('attack-focus:sword');
  const changed = [drop('attack-focus:sword'), take('attack-focus:unarmed'), take('run')];
  expect(after(...armed, ...changed, { weapons: [{ weapon: 'club' }] }).feats).toContain(
    'attack-focus:unarmed',
  );
});

test('every new hero has a Ki pool, which a level adds to', () => {
  const heroes = [after(), ...READY_HEROES];
  expect(new Set(heroes.map(({ ki }) => ki?.max))).toEqual(new Set([30]));
  expect(withLevelIn(after(), 'expert').ki).toEqual({ max: 35 });
  expect(withLevelIn({ name: 'Old', levels: { adept: 1 } }, 'adept').ki).toBeUndefined();
});

test('a level in another role keeps only the choices that are open to it, and all that the hero had', () => {
  const old: Sheet = { name: 'Old', levels: { warrior: 1 }, feats: ['cleave', 'widen-power'] };
  const chosen = {
    ...withLevelIn(old, 'adept'),
    feats: ['cleave', 'widen-power', 'empower', 'run'],
    powers: [{ power: 'cure' }],
  };
  expect(openChoices(withLevelIn(old, 'warrior'), chosen)).toEqual({
    feats: ['cleave', 'widen-power', 'run'],
  });
});
