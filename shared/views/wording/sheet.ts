import { capitalise, listed, signed, titled } from '../../english.ts';
import type { SheetChanges } from '../../rules/characters/sheet.ts';
import { powerName } from '../../rules/powers/catalog.ts';

type Field = keyof SheetChanges;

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

const itemsOf = (field: 'powers' | 'feats', { powers, feats }: SheetChanges) =>
  field === 'feats'
    ? (feats ?? []).map(titled)
    : (powers ?? []).map(
        ({ power, bonusRanks }) => powerName([], power) + (bonusRanks ? ` ${signed(bonusRanks)}` : ''),
      );

/** Each field's old and new value. Of a list, only what came and went. */
export function sheetChangesIn(from: SheetChanges, to: SheetChanges): string[] {
  return (Object.keys(to) as Field[]).flatMap((field) => {
    if (field !== 'powers' && field !== 'feats') {
      return `${fieldName(field)} from ${valueOf(field, from)} to ${valueOf(field, to)}`;
    }
    const [had, has] = [itemsOf(field, from), itemsOf(field, to)];
    const gained = has.filter((item) => !had.includes(item));
    const lost = had.filter((item) => !has.includes(item));
    return [
      ...(gained.length ? [`${field} gain ${listed(gained)}`] : []),
      ...(lost.length ? [`${field} lose ${listed(lost)}`] : []),
    ];
  });
}
