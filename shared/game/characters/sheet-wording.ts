import { capitalise, listed, signed, titled } from '../../english.ts';
import type { OfType } from '../../unions.ts';
import { powerName } from '../core/catalog.ts';
import { sheetChanges, type SheetChanges } from '../core/sheet.ts';
import type { CharacterEvent } from './events.ts';

type Field = keyof SheetChanges;
type SheetChanged = OfType<CharacterEvent, 'SheetChanged'>;

const FIELDS = Object.keys(sheetChanges.shape) as Field[];

const FIELD_NAMES: Partial<Record<Field, string>> = {
  resilienceBonus: 'Resilience bonus',
  concentrationRanks: 'Concentration ranks',
  defense: 'Defense',
  ki: 'Ki',
};

const fieldName = (field: Field) =>
  FIELD_NAMES[field] ?? field.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

function valueOf(field: Exclude<Field, 'powers' | 'feats'>, sheet: SheetChanges): string {
  const value = sheet[field];
  if (value === null || value === undefined) return 'the default';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (field === 'philosophy' || field === 'keyAbility') return titled(sheet[field] ?? '');
  if (typeof value !== 'object') return String(value);
  const areBonuses = field === 'abilities' || field === 'saves';
  const items = Object.entries<number>(value).map(([name, amount]) =>
    areBonuses ? `${capitalise(name)} ${signed(amount)}` : `${name} ${amount}`,
  );
  return items.join(', ') || 'none';
}

function itemsOf(
  field: 'powers' | 'feats',
  { powers, feats }: SheetChanges,
  names: SheetChanged['powerNames'],
) {
  if (field === 'feats') return (feats ?? []).map(titled);
  return (powers ?? []).map(({ power, bonusRanks }) => {
    const name = names?.find(({ id }) => id === power)?.name ?? powerName([], power);
    return bonusRanks ? `${name} ${signed(bonusRanks)}` : name;
  });
}

/** Each field's old and new value. Of a list, only what came and went. */
export function sheetChangesIn({ from, to, powerNames }: SheetChanged): string[] {
  return FIELDS.filter((field) => field in to).flatMap((field) => {
    if (field !== 'powers' && field !== 'feats') {
      return `${fieldName(field)} from ${valueOf(field, from)} to ${valueOf(field, to)}`;
    }
    const [had, has] = [itemsOf(field, from, powerNames), itemsOf(field, to, powerNames)];
    const gained = has.filter((item) => !had.includes(item));
    const lost = had.filter((item) => !has.includes(item));
    return [
      ...(gained.length ? [`${field} gain ${listed(gained)}`] : []),
      ...(lost.length ? [`${field} lose ${listed(lost)}`] : []),
    ];
  });
}
