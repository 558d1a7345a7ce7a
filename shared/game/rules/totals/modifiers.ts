import { sameJson } from '../../../json.ts';
import { memoized } from '../../../memoized.ts';
import { CIRCUMSTANCES } from '../../content/conditions/circumstances.ts';
import type { Effects, Switch } from '../../content/conditions/grants.ts';
import type { Rider, Threat } from '../../content/conditions/outcome.ts';
import { creatureTraitsOf } from '../../content/creatures/find-trait.ts';
import { effectsOf, featsOf, featsOnSheet, type TakenFeat } from '../../content/feats/find-feat.ts';
import { conditionRules } from '../../content/find-condition.ts';
import { carriedGear } from '../../content/gear/gear-list.ts';
import { gearModifiers } from '../../content/gear/gear.ts';
import { PHILOSOPHY_RULES } from '../../content/heroes/philosophies.ts';
import { listedPower } from '../../content/powers/find-power.ts';
import { sheetNow } from '../../model/ability-loss.ts';
import type { Condition, Roller } from '../../model/condition.ts';
import { sum, type Detail, type Part, type RollKind } from '../../model/roll.ts';
import { isObject, abilityOf, type Sheet } from '../../model/sheet.ts';
import type { Tag } from '../../model/tags.ts';
import { DAMAGE_TYPES, type Ability } from '../../model/terms.ts';
import { fatiguePenalty, UNMARKED } from '../../model/tracks.ts';
import { OBJECT_TRAITS, plus, type Modifier, type Trait } from '../../model/traits.ts';

/** A modifier, with the key and the detail of the part that it adds to a sum. */
interface Sourced extends Modifier {
  key: string;
  detail?: Detail;
}

/** All that feats, gear and a philosophy do for one sheet. */
interface Gathered {
  modifiers: Sourced[];
  traits: Set<Trait>;
  switches: Switch[];
  riders: NonNullable<Effects['rider']>[];
  auras: Threat[];
  abilities: NonNullable<Effects['abilities']>;
}

function gather(sheet: Sheet, feats: readonly TakenFeat[]): Gathered {
  const gathered: Gathered = {
    modifiers: [],
    traits: new Set(),
    switches: [],
    riders: [],
    auras: [],
    abilities: {},
  };
  const add = (
    key: string,
    switchId: string,
    { modifiers = [], traits = [], abilities, switch: offered, rider, aura }: Effects,
  ) => {
    for (const modifier of modifiers) gathered.modifiers.push({ key, ...modifier });
    for (const trait of traits) gathered.traits.add(trait);
    if (offered) gathered.switches.push({ id: switchId, ...offered });
    if (rider) gathered.riders.push(rider);
    if (aura) gathered.auras.push(aura);
    Object.assign(gathered.abilities, abilities);
  };
  for (const taken of feats) add(taken.feat.id, taken.key, effectsOf(taken));
  // A creature's totals are typed, and what its traits add is for special cases.
  for (const { id, effects } of creatureTraitsOf(sheet))
    add(id, id, { ...effects, modifiers: effects?.modifiers?.map((each) => ({ ...each, special: true })) });
  if (isObject(sheet)) add('object', 'object', { traits: OBJECT_TRAITS });
  const permanent = sheet.items?.filter(({ charges }) => charges === undefined) ?? [];
  const powers = [...(sheet.powers ?? []), ...permanent].flatMap(({ power }) => power ?? []);
  for (const power of new Set(powers)) add(power, power, listedPower(power)?.always?.(sheet) ?? {});
  for (const { id, effects = {} } of carriedGear(sheet).keys()) add(id, id, effects);
  if (sheet.philosophy) add(sheet.philosophy, sheet.philosophy, PHILOSOPHY_RULES[sheet.philosophy]);
  for (const [key, modifiers] of Object.entries(gearModifiers(sheet, gathered.traits)))
    add(key, key, { modifiers: modifiers.filter(({ amount }) => amount !== 0) });
  return gathered;
}

/** Every roll asks, and a sheet seldom changes. */
const gatheredFrom = memoized((sheet: Sheet) => gather(sheet, featsOnSheet(sheet)));

/** Who has the numbers: a character, or a bare sheet that is being written. */
type Holder = Pick<Roller, 'sheet' | 'conditions'>;

function gatheredFor(holder: Holder): Gathered {
  const sheet = sheetNow(holder);
  const own = gatheredFrom(sheet);
  if (!holder.conditions.some(({ feat }) => feat)) return own;
  // V2: what a borrowed feat adds counts on top of a typed total, or the point would buy nothing.
  const all = gather(sheet, featsOf(holder));
  const gains = all.modifiers.map((modifier): Sourced => {
    const had = own.modifiers.find(({ key, on }) => key === modifier.key && sameJson(on, modifier.on));
    return { ...modifier, amount: modifier.amount - (had?.amount ?? 0), special: true };
  });
  return { ...all, modifiers: [...own.modifiers, ...gains] };
}

/** The condition that gives a character a trait, if one does. */
export const conditionWith = ({ conditions }: Pick<Roller, 'conditions'>, trait: Trait) =>
  conditions.find((condition) => {
    const { traits, twice } = conditionRules(condition.key);
    if (traits?.includes(trait) || condition.traits?.includes(trait)) return true;
    return twice === trait && conditions.some((other) => other !== condition && other.key === condition.key);
  });

export const hasTrait = (holder: Holder, trait: Trait) =>
  gatheredFor(holder).traits.has(trait) || conditionWith(holder, trait) !== undefined;

export const ridersOn = (holder: Holder, tags: readonly Tag[]): Rider[] =>
  gatheredFor(holder).riders.filter(({ on }) => meets(on, tags));

const AURA_DAMAGE = 2;

export const aurasOf = (holder: Holder): Threat[] => [
  ...gatheredFor(holder).auras,
  ...DAMAGE_TYPES.filter((type) => conditionWith(holder, `aura:${type}`)).map((type) => ({
    damage: { bonus: AURA_DAMAGE, lethal: true, type },
  })),
];

/** The traits of a character's feats. */
export const featTraitsOf = (holder: Holder): ReadonlySet<Trait> => gatheredFor(holder).traits;

/** The better of a roll's usual ability and any that a feat allows in its place. */
export function abilityFor(holder: Holder, kind: RollKind, usual: Ability): Ability {
  const other = gatheredFor(holder).abilities[kind];
  return other && abilityOf(sheetNow(holder), other) > abilityOf(sheetNow(holder), usual) ? other : usual;
}

export const meets = (on: readonly string[], tags: readonly string[]) => on.some((tag) => tags.includes(tag));

function switchOf({ key, modifiers: stored = [] }: Condition): Switch[] {
  const { name, isOptional } = conditionRules(key);
  const modifiers = stored as Modifier[];
  return isOptional ? [{ id: key, label: name, on: modifiers.flatMap(({ on }) => on), modifiers }] : [];
}

/** The circumstances that a character can claim for a roll with these tags. */
export const switchesFor = (holder: Holder, tags: readonly string[]): Switch[] =>
  [...gatheredFor(holder).switches, ...holder.conditions.flatMap(switchOf), ...CIRCUMSTANCES].filter(
    ({ on }) => meets(on, tags),
  );

/** One number that is being worked out. */
export interface Situation {
  tags: readonly Tag[];
  /** H4: the sheet gives its total, which stands for what feats and gear would add. */
  isTyped?: boolean;
  switches?: readonly Switch[];
  opponentId?: string;
}

/** F1: Str, Dex, and the rolls that rest on them. */
const PHYSICAL: Tag[] = ['str-checks', 'dex-checks', 'reflex', 'initiative', 'attack', 'maneuver'];

/** X1: of two that are the same, the stronger counts. */
function conditionModifiers({ conditions }: Roller, { tags, opponentId }: Situation): Sourced[] {
  const found = new Map<string, Sourced>();
  const amountOf = (modifiers: readonly { amount: number; on: readonly string[] }[]) =>
    modifiers.reduce((total, { amount, on }) => (meets(on, tags) ? total + amount : total), 0);
  for (const { id, key, detail, versusId, modifiers = [] } of conditions) {
    if (versusId !== undefined && versusId !== opponentId) continue;
    const rules = conditionRules(key);
    if (rules.isOptional) continue;
    const amount = amountOf(rules.modifiers ?? []) + amountOf(modifiers);
    if (amount === 0) continue;
    const name = rules.stacks ? id : `${key} ${detail ?? ''}`;
    if (Math.abs(amount) > Math.abs(found.get(name)?.amount ?? 0))
      found.set(
        name,
        rules.isUnnamed ? { key: 'made-up', amount, on: tags, detail } : { key, amount, on: tags },
      );
  }
  return [...found.values()];
}

/** The one place where feats, gear, circumstances, fatigue, wounds and conditions reach a number. */
export function modifierParts(character: Roller, situation: Situation, ofDifficulty = false): Part[] {
  const { tags, isTyped = false, switches = [] } = situation;
  const found: Part[] = [];
  const add = (key: string, modifier: Modifier, detail?: Detail) => {
    const { amount, on } = modifier;
    if (amount !== 0 && (modifier.ofDifficulty ?? false) === ofDifficulty && meets(on, tags))
      found.push(detail === undefined ? [key, amount] : [key, amount, detail]);
  };
  for (const modifier of gatheredFor(character).modifiers)
    if (!isTyped || ofDifficulty || modifier.special) add(modifier.key, modifier);
  for (const { id, modifiers = [] } of switches)
    for (const modifier of modifiers) add(id.replace(/:.*/, ''), modifier);
  add(character.fatigue, { amount: fatiguePenalty(character.fatigue), on: PHYSICAL });
  if (character.damage.disabled && !hasTrait(character, 'unhampered')) add('disabled', plus(-2, 'd20'));
  if (character.conditions.length > 0)
    for (const modifier of conditionModifiers(character, situation))
      add(modifier.key, modifier, modifier.detail);
  return found;
}

/** What is added to something that is no roll, such as the `wealth` that a hero starts with. */
export const bonusOn = (character: Roller, tag: Tag) => sum(modifierParts(character, { tags: [tag] }));

/** A sheet's character, with nothing wrong with them. */
export const atRest = (sheet: Sheet): Roller => ({
  id: '',
  sheet,
  fatigue: 'fresh',
  damage: UNMARKED,
  dead: false,
  conditions: [],
});
