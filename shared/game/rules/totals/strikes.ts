import type { ConditionKey } from '../../content/conditions/condition-list.ts';
import { statedTotals } from '../../content/creatures/minion-chart.ts';
import { conditionsNamed } from '../../content/find-condition.ts';
import { carriedWeapons, isTrainedIn, namesOf } from '../../content/gear/gear.ts';
import { listedWeapon, THROWN_OBJECT, UNARMED, type Weapon } from '../../content/gear/weapon-list.ts';
import { sheetNow } from '../../model/ability-loss.ts';
import type { Roller } from '../../model/condition.ts';
import { abilityOf, abilityPart } from '../../model/sheet.ts';
import { parts, type Part } from '../../model/roll.ts';
import type { Tag } from '../../model/tags.ts';
import type { Technique } from '../../model/character.ts';
import { basis, basisOf, partsOf, type Basis } from './basis.ts';
import { conditionWith, featTraitsOf, hasTrait, type Situation } from './modifiers.ts';

/** A2: a range increment, and how many of them a shot or a throw reaches. */
export interface Range {
  feet: number;
  increments: number;
}

export const furthestOf = ({ feet, increments }: Range) => feet * increments;

function rangeOfWeapon({ range: feet, short, ranged, thrown }: Weapon): Range | undefined {
  return feet === undefined ? undefined : { feet, increments: short ? 1 : ranged && !thrown ? 10 : 5 };
}

/** How one attack is made, whatever its target. */
export interface Strike {
  reach: 'melee' | 'ranged';
  /** The ids by which a feat may name it: a weapon's, or a power's. */
  names: readonly string[];
  weapon?: Weapon;
  /** In feet. */
  distance?: number;
  range?: Range;
  isCharge?: boolean;
}

/** W2: its damage comes from the power's condition. */
const PSYCHIC_WEAPON: Weapon = {
  id: 'psychic-weapon',
  name: 'Psychic Weapon',
  class: 'simple',
  damage: 0,
  threat: 20,
  critical: 3,
  noStrength: true,
  mental: true,
  worn: true,
};

/** All that a character can attack with. */
export const weaponsOf = (character: Roller): Weapon[] => [
  ...carriedWeapons(character.sheet),
  ...(conditionWith(character, 'psychic-weapon') ? [PSYCHIC_WEAPON] : []),
  ...(hasTrait(character, 'throws-anything') ? [THROWN_OBJECT] : []),
  UNARMED,
];

export function findWeapon(character: Roller, id: string): Weapon | undefined {
  const weapons = weaponsOf(character);
  return weapons.find((each) => each.id === id) ?? weapons.find((each) => each.id === listedWeapon(id)?.id);
}

/** A2: an attack that names no weapon is melee, and is as good as bare hands. */
export function strikeWith(
  weapon: Weapon | undefined,
  { thrown, distance, charge }: { thrown?: boolean; distance?: number; charge?: boolean } = {},
): Strike {
  const reach = weapon?.ranged === true || thrown ? 'ranged' : 'melee';
  const range = weapon && reach === 'ranged' ? rangeOfWeapon(weapon) : undefined;
  return { reach, names: namesOf(weapon ?? UNARMED), weapon, distance, range, isCharge: charge };
}

export const mayBeLethal = (character: Roller, weapon?: Weapon) =>
  !weapon?.nonLethal || (weapon === UNARMED && hasTrait(character, 'lethal-unarmed'));

const ARMS_LENGTH = 5;

export function strikeTags(
  character: Roller,
  { reach, names, distance = Infinity, isCharge }: Strike,
): Tag[] {
  return [
    'attack',
    reach,
    `${reach}-attack`,
    reach === 'melee' || distance <= ARMS_LENGTH ? 'close-attack' : 'distant-attack',
    ...names.map((name) => `attack:${name}` as const),
    ...(isCharge ? ['charge' as const] : []),
    ...(reach === 'melee' || hasTrait(character, 'ignores-cover') ? ['may-finesse' as const] : []),
  ];
}

/** H4: a weapon's own total comes before the sheet's. */
export function attackBasis(character: Roller, weapon?: Weapon): Basis {
  const usual = basisOf(character, 'attack');
  return weapon?.attackTotal === undefined
    ? usual
    : { ...usual, parts: [['attack', weapon.attackTotal]], isTyped: true };
}

/** A2: what the weapon and its range add to the attack roll. A typed total has the weapon in it already (H4). */
export function weaponParts(character: Roller, { weapon, range, distance = 0, isCharge }: Strike): Part[] {
  const ofWeapon: Part[] =
    weapon && !attackBasis(character, weapon).isTyped
      ? [
          ['weapon', weapon.bonus ?? 0],
          ['mastercraft', weapon.mastercraft ?? 0],
          ['untrained', isTrainedIn(featTraitsOf(character), weapon) ? 0 : -4],
          ['too-heavy', Math.min(0, abilityOf(sheetNow(character), 'str') - (weapon.needsStr ?? -Infinity))],
        ]
      : [];
  const increments = range && range.increments > 1 ? Math.floor(distance / range.feet) : 0;
  return parts(...ofWeapon, ['range', -2 * increments], ['charge', isCharge ? 2 : 0]);
}

/** The sum that a character adds to an attack, before anything about its target. */
export function attackParts(character: Roller, strike: Strike): Part[] {
  const { parts: own, ...rest } = attackBasis(character, strike.weapon);
  return partsOf(
    character,
    { ...rest, parts: [...own, ...weaponParts(character, strike)] },
    { tags: strikeTags(character, strike) },
  );
}

/** A2, H4: the weapon's damage and Str. A sheet's `damage` is for an attack that names no weapon. */
export function damageBasis({ sheet }: Roller, weapon?: Weapon): Basis {
  const ability = weapon?.noStrength ? undefined : 'str';
  const worked: Part[] = [['weapon', weapon?.damage ?? 0], ...(ability ? [abilityPart(sheet, ability)] : [])];
  return basis(
    'damage',
    weapon?.damageTotal ?? (weapon && !sheet.minion ? undefined : statedTotals(sheet).damage),
    worked,
    ability,
    ...((weapon ?? UNARMED).fist ? ['fist-damage' as const] : []),
  );
}

export const damageParts = (
  character: Roller,
  { names, reach, isCharge }: Strike,
  of: Basis,
  situation: Partial<Situation> = {},
) =>
  partsOf(character, of, {
    ...situation,
    tags: [
      'damage',
      `${reach}-damage`,
      ...(isCharge ? ['charge-damage' as const] : []),
      ...names.map((name) => `damage:${name}` as const),
      ...(situation.tags ?? []),
    ],
  });

/** A2: the lowest die that threatens a critical hit. */
export function threatOf(character: Roller, { weapon, names }: Strike): number {
  const faces = 21 - (weapon?.threat ?? 20);
  const isDoubled = names.some((name) => hasTrait(character, `double-threat:${name}`));
  return Math.max(2, 21 - (isDoubled ? 2 * faces : faces));
}

/** Why a weapon cannot be used just now, in a word or two. */
export function obstacleToWeapon(
  character: Roller,
  { id, reload }: Weapon,
): 'dropped' | 'unloaded' | undefined {
  const count = (key: ConditionKey) =>
    conditionsNamed(character, key).filter(({ weapon }) => weapon === id).length;
  if (count('disarmed') > 0) return 'dropped';
  return reload && count('fired') >= reload.shots ? 'unloaded' : undefined;
}

/** A1: a technique is ranged unless it is touch-only. */
export const strikeOfTechnique = ({ range }: Pick<Technique, 'range'>): Strike => ({
  reach: range === 'touch' ? 'melee' : 'ranged',
  names: [],
});

/** B6: a wide radius is 2 ft for each -1 to Dodge. */
export const radiusOfTechnique = ({ specials }: Pick<Technique, 'specials'>) =>
  2 * (specials.wideRadius ?? 0);
