import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { sheetChangesIn } from '../../shared/game/topics/characters/sheet-wording.ts';
import { differences } from '../../shared/game/rules/sheets/sheet-edits.ts';
import { sheet } from '../../shared/game/rules/input/sheet-schema.ts';
import type { Sheet } from '../../shared/game/model/sheet.ts';
import { Chance } from '../support/chance.ts';

type Path = (string | number)[];

/** The fields whose text must be one of a list that no schema shows. */
const WORDS: Record<string, [string, ...string[]]> = {
  weapon: ['rapier', 'club', 'sai'],
  power: ['ward', 'cure', 'sleep', 'dominate'],
  trade: ['climb', 'jump', 'medicine'],
  skills: ['climb', 'jump', 'medicine'],
};

/** A value with every field filled in, and no zero, since that means the same as a field left out. */
function valueOf(schema: z.core.$ZodType, chance: Chance, field = ''): unknown {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault)
    return valueOf(schema.unwrap(), chance, field);
  if (schema instanceof z.ZodObject)
    return Object.fromEntries(
      Object.entries<z.ZodType>(schema.shape).map(([name, inner]) => [name, valueOf(inner, chance, name)]),
    );
  if (schema instanceof z.ZodArray) return [0, 1].map(() => valueOf(schema.element, chance, field));
  if (schema instanceof z.ZodRecord) {
    const keys = schema.keyType instanceof z.ZodEnum ? schema.keyType.options : (WORDS[field] ?? []);
    return Object.fromEntries(keys.map((key) => [key, valueOf(schema.valueType, chance)]));
  }
  if (schema instanceof z.ZodEnum) return chance.pick(schema.options);
  if (schema instanceof z.ZodBoolean) return chance.percent(50);
  if (schema instanceof z.ZodNumber)
    return chance.int(Math.max(1, schema.minValue ?? 1), schema.maxValue ?? 9);
  if (schema instanceof z.ZodString) return chance.pick(WORDS[field] ?? [`Word ${chance.int(1, 9999)}`]);
  throw new Error(`This test does not know the schema of ${field}.`);
}

const leavesOf = (value: unknown, path: Path = []): Path[] =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]))
    : [path];

const at = (value: unknown, path: Path) =>
  path.reduce((inner, key) => (inner as Record<string, unknown>)[key], value);

function withLeaf(old: Sheet, path: Path, leaf: unknown): Sheet {
  const changed = structuredClone(old);
  Object.assign(at(changed, path.slice(0, -1)) as object, { [path.at(-1) ?? '']: leaf });
  return changed;
}

const told = (old: Sheet, next: Sheet) =>
  sheetChangesIn({ type: 'SheetChanged', characterId: 'c2', ...differences(old, next) }).join('; ');

test('every change to a sheet is told, whatever else changes with it', () => {
  const fields = new Set<unknown>();
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const chance = new Chance(seed);
      const [old, other] = [0, 1].map(() => valueOf(sheet, chance)) as [Sheet, Sheet];
      for (const path of leavesOf(old).filter((each) => at(old, each) !== at(other, each))) {
        const next = withLeaf(old, path, at(other, path));
        expect(told(old, next), path.join('.')).not.toBe('');

        // Something new in the same list must not hide it.
        const [field = ''] = path;
        const list = at(old, [field]);
        if (Array.isArray(list)) {
          const extra =
            typeof list[0] === 'string' ? 'Extra' : { name: 'Extra', trait: 'extra', power: 'extra' };
          const grown = (each: Sheet) => ({ ...each, [field]: [...(at(each, [field]) as unknown[]), extra] });
          expect(told(old, grown(next)), path.join('.')).not.toBe(told(old, grown(old)));
        }
        fields.add(field);
      }
    }),
    { numRuns: 30 },
  );
  expect(fields).toEqual(new Set(Object.keys(sheet.shape)));
});

test('a new number is told with the old one', () => {
  const ann = (amount: number, more: Partial<Sheet>): Sheet => ({
    name: 'Ann',
    levels: {},
    traits: [{ trait: 'damage-reduction', amount }],
    ...more,
  });
  const [old, next] = [
    ann(1, { weapons: [{ weapon: 'sword' }] }),
    ann(100, { weapons: [{ weapon: 'sword', damage: 30 }, { weapon: 'spear' }] }),
  ];
  expect(told(old, next)).toBe(
    'Damage Reduction from (amount 1) to (amount 100); Sword from (as listed) to (damage 30); weapons gain Spear',
  );
});

test('a first role or a first weapon is told, beside whatever else changes', () => {
  const ann: Sheet = {
    name: 'Ann',
    levels: { warrior: 4, adept: 1 },
    weapons: [{ weapon: 'sword' }, { weapon: 'sai' }],
  };
  const levels = { warrior: 4, adept: 2 };
  expect(told(ann, { ...ann, levels, firstRole: 'adept' })).toContain('first role from the default to adept');
  expect(told(ann, { ...ann, levels, firstRole: 'warrior' })).not.toContain('first role');
  const weapons = ['sai', 'sword', 'spear'].map((weapon) => ({ weapon }));
  expect(told(ann, { ...ann, weapons })).toBe('weapons gain Spear; the first weapon is now Sai');
});
