// Q4: a template's row, applied to a sheet.
import { LIMITS } from '../../../limits.ts';
import { required } from '../../../required.ts';
import type { TraitTerms } from '../../content/creatures/creature-trait.ts';
import { TYPES } from '../../content/creatures/creature.ts';
import { TEMPLATES, type Changes, type TemplateNumbers } from '../../content/creatures/template-list.ts';
import { readFeat } from '../../content/feats/find-feat.ts';
import { capitalise } from '../../../english.ts';
import { sum } from '../../model/roll.ts';
import { abilityOf, combatBonusOf, levelOf, type CarriedWeapon, type Sheet } from '../../model/sheet.ts';
import {
  ABILITIES,
  POWER_SAVES,
  USUAL_SPEED,
  type Ability,
  type Save,
  type Size,
} from '../../model/terms.ts';
import { bonusPartsOf } from '../totals/basis.ts';
import { DEFENSES, defenseParts } from '../totals/defense.ts';
import { atRest } from '../totals/modifiers.ts';
import { sizeOf } from '../totals/movement.ts';
import { damageBasis } from '../totals/strikes.ts';

/** What size adds to attacks and Defense, to Toughness, and to a new natural weapon's damage. */
const BY_SIZE: Record<Size, { combat: number; toughness: number; damage: number }> = {
  diminutive: { combat: 4, toughness: -4, damage: -3 },
  tiny: { combat: 2, toughness: -2, damage: -2 },
  small: { combat: 1, toughness: -1, damage: -1 },
  medium: { combat: 0, toughness: 0, damage: 0 },
  large: { combat: -1, toughness: 2, damage: 1 },
  huge: { combat: -2, toughness: 4, damage: 2 },
  gargantuan: { combat: -4, toughness: 6, damage: 4 },
  colossal: { combat: -8, toughness: 8, damage: 6 },
};

const TRAITS_OF_TYPES = new Set<string>(Object.values(TYPES).flatMap(({ traits }) => traits));
/** Traits that need a solid body, each with those of its terms that rise with Str. */
const OF_STRENGTH: Record<string, ('amount' | 'difficulty')[]> = {
  constrict: ['amount'],
  'swallow-whole': ['amount'],
  trample: ['amount', 'difficulty'],
  engulf: ['difficulty'],
  tremor: ['difficulty'],
  'tail-whip': ['difficulty'],
  digest: [],
  spikes: [],
  web: [],
  attach: [],
  'powerful-charge': [],
};

const asTerms = (trait: string | TraitTerms): TraitTerms => (typeof trait === 'string' ? { trait } : trait);
const defined = <Fields extends object>(fields: Fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;

function traitsOf(base: Sheet, template: Changes, numbers: TemplateNumbers, strGained: number): TraitTerms[] {
  const { type, keepsOnly, isBodiless, speed = (same: string) => same } = template;
  const { traits: old = [] } = base;
  const listed = old.find(({ trait }) => trait === 'speed');
  const gained = [
    {
      trait: 'speed',
      name: type ? `${capitalise(numbers.size)} ${type}` : (listed?.name ?? capitalise(numbers.size)),
      of: speed(listed?.of ?? `${base.speed ?? USUAL_SPEED} ft`),
    },
    ...(template.traits?.(numbers) ?? []),
    ...(type ? TYPES[type].traits : []),
  ].map(asTerms);
  const kept = old
    .filter(({ trait }) => keepsOnly?.includes(trait) ?? true)
    .filter(({ trait }) => !(type && TRAITS_OF_TYPES.has(trait)) && !(isBodiless && trait in OF_STRENGTH))
    .filter(
      ({ trait, of }) =>
        !gained.some((each) => each.trait === trait && (trait !== 'immunity' || each.of === of)),
    )
    .map((terms) =>
      (OF_STRENGTH[terms.trait] ?? []).reduce(
        (raised, term) =>
          raised[term] === undefined ? raised : { ...raised, [term]: raised[term] + strGained },
        terms,
      ),
    );
  return [...gained, ...kept].slice(0, LIMITS.traitsPerSheet);
}

/** The new sheet, but for its typed totals and its weapons. */
function reshaped(base: Sheet, template: Changes): { sheet: Sheet; numbers: TemplateNumbers } {
  const { type, raises = {}, sets = {}, keepsOnly, isBodiless } = template;
  const scoreOf = (ability: Ability) =>
    sets[ability] ??
    Math.max(Math.min(-5, abilityOf(base, ability)), abilityOf(base, ability) + (raises[ability] ?? 0));
  const level = levelOf(base);
  const numbers: TemplateNumbers = {
    level,
    size: sizeOf(base) ?? 'medium',
    cha: scoreOf('cha'),
    difficulty: (ability) => 10 + Math.floor(level / 2) + scoreOf(ability),
  };
  const skills = { ...(keepsOnly ? {} : base.skills) };
  for (const [skill, ranks] of Object.entries(template.skills ?? {}))
    skills[skill] = (skills[skill] ?? 0) + ranks;
  const kept = (base.feats ?? []).filter(
    (feat) => keepsOnly?.includes(readFeat(feat)?.feat.id ?? '') ?? true,
  );
  const gained = [...(template.feats ?? []), ...(type ? TYPES[type].feats : [])];
  const sheet: Sheet = {
    ...base,
    ...(keepsOnly && {
      ...{ powers: undefined, powerRanks: undefined, keyAbility: undefined, philosophy: undefined },
      ...{ ki: undefined, coreTrait: undefined, trade: undefined },
    }),
    ...(isBodiless && {
      ...{ armour: undefined, armourMastercraft: undefined },
      ...{ shield: undefined, shieldMastercraft: undefined },
    }),
    ...(template.speed && { speed: undefined }),
    ...(type && { mind: TYPES[type].mind }),
    abilities: Object.fromEntries(ABILITIES.map((ability) => [ability, scoreOf(ability)])),
    skills,
    feats: [...kept, ...gained.filter((feat) => !kept.includes(feat))].slice(0, LIMITS.featsPerSheet),
    traits: traitsOf(base, template, numbers, scoreOf('str') - abilityOf(base, 'str')),
  };
  return { sheet, numbers };
}

/** What a sheet's levels, abilities, feats and gear come to, as if nothing were typed. */
function workedOut(sheet: Sheet) {
  const { saves, attack, maneuver, damage, initiative, defense, minion, traits, ...untyped } = sheet;
  const bare = atRest({ ...untyped, baseDefense: undefined, dodge: undefined, parry: undefined });
  const [baseDefense = 0, dodge = 0, parry = 0] = DEFENSES.map((kind) => sum(defenseParts(bare, kind)));
  const total = (check: string) => sum(bonusPartsOf(bare, check));
  return {
    ...{ baseDefense, dodge, parry, defense: dodge },
    ...{ attack: total('attack'), maneuver: total('maneuver'), initiative: total('initiative') },
    ...{ toughness: total('toughness'), fortitude: total('fortitude') },
    ...{ reflex: total('reflex'), will: total('will'), damage: sum(damageBasis(bare).parts) },
  };
}
type Total = keyof ReturnType<typeof workedOut>;

/** A stat block does not give its combat bonus, but its maneuver bonus is that and Str (E3). */
export const combatOf = (sheet: Sheet) =>
  sheet.levels.creature && sheet.maneuver !== undefined
    ? sheet.maneuver - abilityOf(sheet, 'str')
    : combatBonusOf(sheet);

/** The sheet that a template makes of another, named for both. Throws if there is no such template. */
export function withTemplate(base: Sheet, id: string): Sheet {
  const template = required(
    TEMPLATES.find((each) => each.id === id),
    `template "${id}"`,
  );
  return {
    ...changedBy(base, template),
    name: `${template.name} ${base.name}`.slice(0, LIMITS.nameLength).trimEnd(),
  };
}

/** A typed total moves by as much as its parts do, and a minion keeps to the chart (E1) for all that is not typed. */
export function changedBy(base: Sheet, template: Changes): Sheet {
  const { sheet, numbers } = reshaped(base, template);
  const { size } = numbers;
  const [before, after] = [workedOut(base), workedOut(sheet)];
  const combat = template.combat ? template.combat(numbers) - combatOf(base) : 0;
  const guard = combat + (template.defense?.(numbers) ?? 0);

  /** A total is typed if it was before, or if the template adds what a sheet has no other place for. */
  function moved(total: Total, typed: number | undefined, more = 0): number | undefined {
    if (typed !== undefined) return typed + after[total] - before[total] + more;
    return more === 0 || base.minion ? undefined : after[total] + more;
  }
  function save(kind: Save, afresh: number | undefined, more = 0) {
    const typed = base.saves?.[kind];
    if (afresh === undefined) return moved(kind, typed, more);
    const fromRoles = workedOut({
      name: '',
      levels: base.levels,
      firstRole: base.firstRole,
      goodSave: base.goodSave,
    })[kind];
    return base.minion && typed === undefined ? undefined : after[kind] - fromRoles + afresh;
  }
  const saves = defined({
    toughness: save(
      'toughness',
      template.toughness && template.toughness(numbers) + BY_SIZE[size].toughness,
      template.hide,
    ),
    ...Object.fromEntries(POWER_SAVES.map((kind) => [kind, save(kind, template.baseSave?.(kind, numbers))])),
  });
  const attack = moved('attack', base.attack, combat);
  const carried = (template.isBodiless ? [] : (base.weapons ?? [])).map((weapon) =>
    defined({
      ...weapon,
      attackTotal: weapon.attackTotal === undefined ? undefined : moved('attack', weapon.attackTotal, combat),
      damageTotal:
        weapon.damageTotal === undefined || weapon.ranged
          ? weapon.damageTotal
          : moved('damage', weapon.damageTotal),
    }),
  );
  // A creature that had no attack before, as a swarm has none, has no typed total to go by.
  const attackTotal =
    attack === undefined && base.levels.creature && !base.minion
      ? combatOf(base) + combat + abilityOf(sheet, 'dex') + BY_SIZE[size].combat
      : undefined;
  const grown = [
    ...Object.entries(template.weapons ?? {}).map(([name, damage]) => ({
      name,
      damage: template.damageAt?.[size] ?? damage + BY_SIZE[size].damage,
    })),
    ...(template.touch ? [{ name: 'Touch', noStrength: true, damageTotal: template.touch(numbers) }] : []),
  ].map((weapon): CarriedWeapon => defined({ ...weapon, natural: true, attackTotal }));

  const baseDefense = moved('baseDefense', base.baseDefense, guard);
  const defense = base.defense && moved('defense', base.defense, guard);

  return defined({
    ...sheet,
    attack,
    maneuver: moved('maneuver', base.maneuver, combat),
    initiative: moved('initiative', base.initiative),
    damage: moved('damage', base.damage),
    // E3: a stat block's base Defense is never above its Dodge.
    baseDefense: baseDefense && Math.min(baseDefense, defense ?? baseDefense),
    defense,
    ...Object.fromEntries(
      (['dodge', 'parry'] as const).map((kind) => [
        kind,
        base[kind] === undefined ? undefined : moved(kind, base[kind], guard),
      ]),
    ),
    saves: Object.keys(saves).length > 0 ? saves : undefined,
    weapons: armed(sheet, carried, grown),
  });
}

/** Of two weapons with one name, the one that deals more. */
function armed(sheet: Sheet, carried: CarriedWeapon[], grown: CarriedWeapon[]): CarriedWeapon[] {
  const dealt = ({ damageTotal, damage = 0 }: CarriedWeapon) =>
    damageTotal ?? damage + abilityOf(sheet, 'str');
  const isSame = (one: CarriedWeapon, other: CarriedWeapon) => one.name?.replace(/s$/, '') === other.name;
  return [
    ...carried.map((weapon) => {
      const better = grown.find((each) => isSame(weapon, each) && dealt(each) > dealt(weapon));
      return better ? { ...weapon, damageTotal: dealt(better) } : weapon;
    }),
    ...grown.filter((each) => !carried.some((weapon) => isSame(weapon, each))),
  ].slice(0, LIMITS.weaponsPerSheet);
}
