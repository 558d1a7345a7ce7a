import { capitalise, counted, listed, signed, titled } from '../../../english.ts';
import { sameJson } from '../../../json.ts';
import { own } from '../../../own.ts';
import type { OfType } from '../../../unions.ts';
import { featKeys, featName } from '../../content/feats/find-feat.ts';
import { describeItem } from '../../rules/wording/gear-wording.ts';
import { weaponFrom } from '../../content/gear/gear.ts';
import { powerName } from '../../content/powers/find-power.ts';
import { checkName } from '../../model/checks.ts';
import type { CharacterEvent } from '../../model/events/character-events.ts';
import { firstRoleOf, type SheetChanges } from '../../model/sheet.ts';
import { sheetChanges } from '../../rules/input/sheet-schema.ts';

type Field = keyof SheetChanges;
type SheetChanged = OfType<CharacterEvent, 'SheetChanged'>;

const FIELDS = Object.keys(sheetChanges.shape) as Field[];

const FIELD_NAMES: Partial<Record<string, string>> = {
  resilienceBonus: 'Resilience bonus',
  concentrationRanks: 'Concentration ranks',
  defense: 'Defense',
  baseDefense: 'base Defense',
  dodge: 'Dodge',
  parry: 'Parry',
  wealth: 'Wealth',
  ki: 'Ki',
  nonLethal: 'non-lethal',
  noStrength: 'without Str',
  holdOut: 'hold-out',
};

const fieldName = (field: string) =>
  FIELD_NAMES[field] ?? field.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

const LISTS = ['powers', 'feats', 'traits', 'weapons', 'gear', 'items'] as const;
type ListField = (typeof LISTS)[number];

const isList = (field: Field): field is ListField => LISTS.some((each) => each === field);

function valueOf(field: Exclude<Field, ListField | 'ship'>, sheet: SheetChanges): string {
  const value = sheet[field];
  if (value === null || value === undefined)
    return field === 'armour' || field === 'shield' || field === 'coreTrait' ? 'none' : 'the default';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (
    field === 'philosophy' ||
    field === 'keyAbility' ||
    field === 'armour' ||
    field === 'trade' ||
    field === 'coreTrait'
  )
    return checkName(sheet[field] ?? '');
  if (typeof value !== 'object') return String(value);
  const areBonuses = field === 'abilities' || field === 'saves';
  const items = Object.entries<number>(value).map(([name, amount]) =>
    areBonuses ? `${capitalise(name)} ${signed(amount)}` : `${name} ${amount}`,
  );
  return items.join(', ') || 'none';
}

/** An item of a list, with whatever numbers and choices of its own it has. */
interface Item {
  name: string;
  details: string;
}

const detailsOf = (fields: object) =>
  Object.entries<unknown>({ ...fields })
    .flatMap(([field, value]) =>
      value === undefined
        ? []
        : `${value === false ? 'not ' : ''}${fieldName(field)}${typeof value === 'boolean' ? '' : ` ${value as string}`}`,
    )
    .sort()
    .join(', ');

function itemsOf(
  field: ListField,
  { powers, feats, traits, weapons, gear, items }: SheetChanges,
  names: SheetChanged['powerNames'],
): Item[] {
  if (field === 'feats')
    return (feats ?? []).flatMap(featKeys).map((feat) => ({ name: featName(feat), details: '' }));
  if (field === 'gear') return (gear ?? []).map((name) => ({ name, details: '' }));
  if (field === 'items')
    return (items ?? []).map((item) => ({ name: item.name, details: describeItem(item) }));
  if (field === 'traits')
    return (traits ?? []).map(({ trait, name, ...own }) => ({
      name: name ?? titled(trait),
      details: detailsOf({ ...own, as: name === undefined ? undefined : titled(trait) }),
    }));
  if (field === 'weapons')
    return (weapons ?? []).map(({ weapon, name, ...own }) => ({
      name: weaponFrom({ weapon, name }).name,
      details: detailsOf({ ...own, as: name === undefined ? undefined : weapon && titled(weapon) }),
    }));
  return (powers ?? []).map(({ power, bonusRanks }) => {
    const name = names?.find(({ id }) => id === power)?.name ?? powerName([], power);
    return { name: bonusRanks ? `${name} ${signed(bonusRanks)}` : name, details: '' };
  });
}

const inWords = ({ name, details }: Item) => (details ? `${name} (${details})` : name);

/** The items of one list that another lacks, counting each repeat. */
function beyond(items: readonly Item[], others: readonly Item[]): Item[] {
  const left = others.map(inWords);
  return items.filter(
    (item) => !left.includes(inWords(item)) || left.splice(left.indexOf(inWords(item)), 1).length === 0,
  );
}

function listChanges(field: ListField, had: Item[], has: Item[]): string[] {
  const lost = beyond(had, has);
  const altered: string[] = [];
  const gained = beyond(has, had).filter(({ name, details }) => {
    const old = lost.find((each) => each.name === name);
    if (!old) return true;
    lost.splice(lost.indexOf(old), 1);
    altered.push(`${name} from (${old.details || 'as listed'}) to (${details || 'as listed'})`);
    return false;
  });
  const [gain, lose] = field === 'gear' ? ['gains', 'loses'] : ['gain', 'lose'];
  return [
    ...altered,
    ...(gained.length ? [`${field} ${gain} ${listed(gained.map(inWords))}`] : []),
    ...(lost.length ? [`${field} ${lose} ${listed(lost.map(inWords))}`] : []),
  ];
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
    const roleBefore =
      from.levels && !from.firstRole ? firstRoleOf({ name: '', levels: from.levels }) : undefined;
    if (field === 'firstRole' && to.firstRole === roleBefore) return [];
    if (field === 'kind') return to.kind === 'npc' ? 'now an NPC' : 'now one of the party';
    if (field === 'notes') return 'the notes are rewritten';
    if (field === 'ship') return 'the numbers of the ship are changed';
    if (field === 'skills') return skillChanges(from.skills ?? {}, to.skills ?? {});
    if (!isList(field)) {
      return `${fieldName(field)} from ${valueOf(field, from)} to ${valueOf(field, to)}`;
    }
    const [had, has] = [itemsOf(field, from, powerNames), itemsOf(field, to, powerNames)];
    const changes = listChanges(field, had, has);
    // The first weapon is the one that an attack takes unless told otherwise.
    const isDisplaced = field === 'weapons' && has.findIndex(({ name }) => name === had[0]?.name) > 0;
    if (isDisplaced) return [...changes, `the first weapon is now ${has[0]?.name ?? ''}`];
    const isReordered = changes.length === 0 && !sameJson(had, has);
    return isReordered ? `the ${field} ${field === 'gear' ? 'is' : 'are'} put in another order` : changes;
  });
}
