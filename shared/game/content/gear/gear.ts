import { idOf, titled } from '../../../english.ts';
import type { CarriedWeapon, Sheet } from '../../model/sheet.ts';
import type { Tag } from '../../model/tags.ts';
import { SKILL_IDS, type ARMOUR_IDS } from '../../model/terms.ts';
import { plus, type Modifier, type Trait } from '../../model/traits.ts';
import { SKILLS } from '../heroes/skill-list.ts';
import { listedWeapon, type Weapon } from './weapon-list.ts';

const LIGHT = { toughness: 1, penalty: -3 };
const MEDIUM = { toughness: 2, penalty: -4 };
const HEAVY = { toughness: 3, penalty: -6 };

/** A3: armour adds to Toughness, and a shield to Dodge and Parry. Each has a penalty on nimble work. */
export const ARMOURS: Record<(typeof ARMOUR_IDS)[number], typeof LIGHT> = {
  beaded: LIGHT,
  cord: LIGHT,
  leather: LIGHT,
  'studded-leather': MEDIUM,
  'imperial-soldier': MEDIUM,
  'imperial-lord': HEAVY,
  breastplate: HEAVY,
};

export const SHIELDS = {
  small: { dodge: 1, parry: 1, penalty: -3 },
  medium: { dodge: 2, parry: 2, penalty: -4 },
  large: { dodge: 3, parry: 4, penalty: -5 },
};

export const isInHeavyArmour = ({ armour }: Sheet) => armour !== undefined && ARMOURS[armour] === HEAVY;

export const armourBonusOf = ({ armour, minion }: Sheet) =>
  armour && !minion ? ARMOURS[armour].toughness : 0;

/** A weapon on a sheet: a listed one, with any name and numbers of its own laid over it. */
export function weaponFrom({ weapon: base, ...own }: CarriedWeapon): Weapon {
  const listed = base === undefined ? undefined : listedWeapon(base);
  const name = own.name ?? listed?.name ?? titled(base ?? '');
  const id = own.name === undefined ? (listed?.id ?? base ?? '') : idOf(name) || name;
  const given = Object.fromEntries(Object.entries<unknown>(own).filter(([, value]) => value !== undefined));
  return {
    class: 'simple',
    damage: 0,
    threat: 20,
    critical: 3,
    ...listed,
    ...given,
    ...(own.natural && { worn: true }),
    id,
    name,
    base: listed?.id,
  };
}

export const carriedWeapons = ({ weapons = [] }: Sheet) => weapons.map(weaponFrom);

/** The ids by which a feat may name a weapon. */
export const namesOf = ({ id, base = id }: Weapon) => (id === base ? [id] : [id, base]);

export const isTrainedIn = (traits: ReadonlySet<Trait>, weapon: Weapon) =>
  weapon.class === 'simple' ||
  [weapon.class, ...namesOf(weapon)].some((each) => traits.has(`trained:${each}`));

/** Q3: a hook needs Exotic Weapon Training of its own, such as for `hooked-sword`. */
export const hookedId = ({ id, base = id }: Weapon) => `hooked-${base}`;

/** What a weapon adds to maneuvers and the like, in these hands. */
export function helpsOf(traits: ReadonlySet<Trait>, weapon: Weapon): NonNullable<Weapon['helps']> {
  const usesHook = weapon.hooked && [hookedId(weapon), weapon.id].some((id) => traits.has(`trained:${id}`));
  return { ...(usesHook && { trip: 2, disarm: 2 }), ...(isTrainedIn(traits, weapon) && weapon.helps) };
}

const hampered = (times: number) => SKILL_IDS.filter((id) => SKILLS[id].armour === times);

function penalties(penalty: number, isTrained: boolean): Modifier[] {
  const untrained: Tag[] = isTrained ? [] : ['attack', 'maneuver', 'str', 'dex', 'ride'];
  return [plus(penalty, ...hampered(1), ...untrained), plus(2 * penalty, ...hampered(2))];
}

/** What a sheet's gear does to its numbers, by the key of each piece. */
export function gearModifiers(sheet: Sheet, traits: ReadonlySet<Trait>): Record<string, Modifier[]> {
  const armour = sheet.armour && ARMOURS[sheet.armour];
  const shield = sheet.shield && SHIELDS[sheet.shield];
  const trained = carriedWeapons(sheet).filter((weapon) => isTrainedIn(traits, weapon));
  const best = (on: 'parry' | 'climb' | 'feint') =>
    plus(Math.max(0, ...trained.map(({ helps }) => helps?.[on] ?? 0)), on);
  return {
    armour: armour
      ? [plus(armour.toughness, 'toughness'), ...penalties(armour.penalty, traits.has('trained:armour'))]
      : [],
    shield: shield
      ? [
          plus(shield.dodge, 'dodge'),
          plus(shield.parry, 'parry'),
          ...penalties(shield.penalty, traits.has('trained:shield')),
        ]
      : [],
    weapon: [best('parry'), best('climb'), best('feint')],
    'mastercraft-armour': armour ? [plus(sheet.armourMastercraft ?? 0, 'defense')] : [],
    'mastercraft-shield': shield ? [plus(sheet.shieldMastercraft ?? 0, 'dodge', 'parry')] : [],
    'flashy-weapon': sheet.weapons?.some(({ flashy }) => flashy)
      ? [plus(2, 'feint:bluff', 'feint:intimidate', 'feint:perform')]
      : [],
  };
}
