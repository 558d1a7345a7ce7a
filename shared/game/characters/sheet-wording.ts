import { capitalise, counted, listed, signed, titled } from '../../english.ts';
import { own } from '../../own.ts';
import type { OfType } from '../../unions.ts';
import { powerName } from '../core/catalog.ts';
import { checkName } from '../core/checks.ts';
import { featName } from '../core/feats.ts';
import { weaponFrom } from '../core/gear.ts';
import { sheetChanges, type SheetChanges } from '../core/sheet.ts';
import type { CharacterEvent } from './events.ts';

type Field = keyof SheetChanges;
type SheetChanged = OfType<CharacterEvent, 'SheetChanged'>;

const FIELDS = Object.keys(sheetChanges.shape) as Field[];

const FIELD_NAMES: Partial<Record<Field, string>> = {
  resilienceBonus: 'Resilience bonus',
  concentrationRanks: 'Concentration ranks',
  defense: 'Defense',
  baseDefense: 'base Defense',
  dodge: 'Dodge',
  parry: 'Parry',
  wealth: 'Wealth',
  ki: 'Ki',
};

const fieldName = (field: Field) =>
  FIELD_NAMES[field] ?? field.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

const LISTS = ['powers', 'feats', 'traits', 'weapons', 'gear'] as const;
type ListField = (typeof LISTS)[number];

const isList = (field: Field): field is ListField => LISTS.some((each) => each === field);

function valueOf(field: Exclude<Field, ListField>, sheet: SheetChanges): string {
  const value = sheet[field];
  if (value === null || value === undefined)
    return field === 'armour' || field === 'shield' ? 'none' : 'the default';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (field === 'philosophy' || field === 'keyAbility' || field === 'armour' || field === 'trade')
    return checkName(sheet[field] ?? '');
  if (typeof value !== 'object') return String(value);
  const areBonuses = field === 'abilities' || field === 'saves';
  const items = Object.entries<number>(value).map(([name, amount]) =>
    areBonuses ? `${capitalise(name)} ${signed(amount)}` : `${name} ${amount}`,
  );
  return items.join(', ') || 'none';
}

function itemsOf(
  field: ListField,
  { powers, feats, traits, weapons, gear }: SheetChanges,
  names: SheetChanged['powerNames'],
) {
  if (field === 'feats') return (feats ?? []).map(featName);
  if (field === 'traits') return (traits ?? []).map(({ trait, name = titled(trait) }) => name);
  if (field === 'gear') return gear ?? [];
  if (field === 'weapons') return (weapons ?? []).map((each) => weaponFrom(each).name);
  return (powers ?? []).map(({ power, bonusRanks }) => {
    const name = names?.find(({ id }) => id === power)?.name ?? powerName([], power);
    return bonusRanks ? `${name} ${signed(bonusRanks)}` : name;
  });
}

/** The items of one list that another lacks, counting each repeat. */
function beyond(items: readonly string[], others: readonly string[]): string[] {
  const left = [...others];
  return items.filter((item) => !left.includes(item) || left.splice(left.indexOf(item), 1).length === 0);
}

const skillChanges = (from: Record<string, number>, to: Record<string, number>) =>
  Object.keys({ ...from, ...to })
    .map((skill) => [skill, own(from, skill) ?? 0, own(to, skill) ?? 0] as const)
    .flatMap(([skill, had, has]) =>
      had === has ? [] : `${checkName(skill)} from ${had} to ${counted(has, 'rank')}`,
    );

/** Each field's old and new value. Of a list, only what came and went. */
export function sheetChangesIn({ from, to, powerNames }: SheetChanged): string[] {
  return FIELDS.filter((field) => field in to).flatMap((field) => {
    // A new level pins the first role, which changes nothing.
    if (field === 'firstRole' && !from.firstRole && 'levels' in to) return [];
    if (field === 'notes') return 'the notes are rewritten';
    if (field === 'skills') return skillChanges(from.skills ?? {}, to.skills ?? {});
    if (!isList(field)) {
      return `${fieldName(field)} from ${valueOf(field, from)} to ${valueOf(field, to)}`;
    }
    const [had, has] = [itemsOf(field, from, powerNames), itemsOf(field, to, powerNames)];
    const [gained, lost] = [beyond(has, had), beyond(had, has)];
    if (gained.length + lost.length === 0 && field === 'weapons' && has.length > 0)
      return 'a weapon is altered';
    const [gain, lose] = field === 'gear' ? ['gains', 'loses'] : ['gain', 'lose'];
    return [
      ...(gained.length ? [`${field} ${gain} ${listed(gained)}`] : []),
      ...(lost.length ? [`${field} ${lose} ${listed(lost)}`] : []),
    ];
  });
}
