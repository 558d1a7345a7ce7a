import { idOf } from '../../../english.ts';
import { own } from '../../../own.ts';
import type { CarriedWeapon } from '../../model/sheet.ts';
import type { WEAPON_CLASSES } from '../../model/terms.ts';
import type { Rider } from '../conditions/outcome.ts';

export interface Weapon extends Omit<CarriedWeapon, 'weapon'> {
  id: string;
  name: string;
  /** The listed weapon that a named one is a kind of. */
  base?: string;
  class: (typeof WEAPON_CLASSES)[number];
  damage: number;
  /** The lowest die that threatens a critical hit, and what one adds. */
  threat: number;
  critical: number;
  cost?: number;
  /** A ranged weapon that is thrown, and so reaches only half as many increments as one that shoots. */
  thrown?: boolean;
  /** It reaches no further than one increment. */
  short?: boolean;
  light?: boolean;
  /** It adds to an unarmed strike, so Improved Strike adds to it. */
  fist?: boolean;
  autofire?: boolean;
  /** It cannot be deflected. */
  firearm?: boolean;
  /** It harms only what has a mind, whatever that wears or is made of. */
  mental?: boolean;
  /** It cannot be knocked from the hand. */
  worn?: boolean;
  /** Str below this is a penalty on attacks. */
  needsStr?: number;
  reload?: { shots: number; difficulty: number };
  rider?: Rider;
  /** What it adds in trained hands. */
  helps?: Partial<Record<'trip' | 'disarm' | 'sunder' | 'grapple' | 'feint' | 'parry' | 'climb', number>>;
  /** What is left to the GM. */
  text?: string;
}

type Numbers = [damage: number, threat: number, critical: number, cost: number];

const of =
  (weaponClass: Weapon['class']) =>
  (name: string, [damage, threat, critical, cost]: Numbers, more?: Partial<Weapon>): Weapon => ({
    id: idOf(name),
    name,
    class: weaponClass,
    damage,
    threat,
    critical,
    cost,
    ...more,
  });
const [simple, martial, exotic, ninja] = [of('simple'), of('martial'), of('exotic'), of('ninja')];

const light = true;
const fist = true;
const ranged = true;
const thrown = true;
const noStrength = true;
const TANGLES = { trip: 2, disarm: 2 };

export const UNARMED = simple('Unarmed', [0, 20, 3, 0], { light, fist, nonLethal: true, worn: true });
export const THROWN_OBJECT = simple('Thrown object', [0, 20, 3, 0], { ranged, thrown, range: 10, fist });

/** A2: every weapon that can be bought. */
export const WEAPONS: readonly Weapon[] = [
  simple('Armoured gloves', [1, 20, 3, 5], {
    light,
    fist,
    worn: true,
    text: 'Parry +2 with Improved Strike. Most other weapons are -2 while you wear them.',
  }),
  simple('Club', [2, 20, 3, 4], { range: 10 }),
  simple('Dino hook', [1, 20, 3, 5]),
  simple('Gaff hook', [1, 20, 3, 2], { light }),
  simple('Knife or dagger', [1, 19, 3, 7], { id: 'knife-dagger', light, range: 10 }),
  simple('Longspear', [3, 19, 4, 6], { reach: 10, text: 'Readied against a charge, it adds 4 damage.' }),
  simple('Heavy mace', [3, 20, 3, 7]),
  simple('Light mace', [2, 20, 3, 6], { light }),
  simple('Morningstar', [3, 20, 3, 7]),
  simple('Pitchfork', [2, 20, 4, 4]),
  simple('Punching dagger', [1, 20, 4, 8], { light, fist }),
  simple('Sap', [2, 20, 3, 2], { light, nonLethal: true }),
  simple('Spear', [3, 19, 4, 6], { range: 20 }),
  simple('Staff', [2, 20, 3, 4], { helps: { sunder: 2 } }),
  simple('Tonfa', [1, 20, 3, 6], { helps: { parry: 1 } }),
  simple('Heavy crossbow', [3, 20, 3, 11], { ranged, range: 120, noStrength }),
  simple('Light crossbow', [2, 20, 3, 10], { ranged, range: 80, noStrength }),
  simple('Dart', [1, 20, 2, 3], { ranged, thrown, range: 20, light }),
  simple('Javelin', [2, 20, 3, 4], { ranged, thrown, range: 30 }),
  simple('Sling', [1, 20, 3, 3], { ranged, range: 50, light, text: 'Loading it is a move action.' }),

  martial('Battleaxe', [3, 20, 4, 9]),
  martial('Flail', [3, 20, 3, 8], { helps: TANGLES }),
  martial('Heavy flail', [4, 20, 3, 11], { helps: TANGLES }),
  martial('Greataxe', [5, 20, 3, 11]),
  martial('Greatsword', [4, 19, 3, 11]),
  martial('Handaxe', [1, 20, 3, 5], { light, range: 10 }),
  martial('Kukri', [1, 18, 3, 7], { light }),
  martial('Machete', [3, 20, 3, 8]),
  martial('Maul', [4, 20, 4, 10], { helps: { sunder: 2 } }),
  martial('Pick', [2, 20, 5, 8]),
  martial('Polearm', [3, 20, 4, 8], { reach: 10 }),
  martial('Rapier', [2, 18, 3, 12]),
  martial('Sword', [3, 19, 3, 10]),
  martial('Warhammer', [3, 20, 4, 6]),
  martial('Long bow', [3, 20, 4, 10], { ranged, range: 100 }),
  martial('Short bow', [2, 20, 4, 10], { ranged, range: 60 }),
  martial('Flintlock pistol', [3, 20, 4, 16], {
    ranged,
    range: 20,
    light,
    noStrength,
    firearm: true,
    reload: { shots: 1, difficulty: 10 },
  }),
  martial('Double-barreled flintlock pistol', [3, 20, 4, 20], {
    ranged,
    range: 20,
    light,
    noStrength,
    firearm: true,
    reload: { shots: 2, difficulty: 12 },
  }),

  exotic('Bladed scarf', [2, 19, 3, 7], { helps: { trip: 2 }, reach: 10 }),
  exotic('Chain axe', [4, 20, 5, 9], { needsStr: 2, reach: 10 }),
  exotic('Meteor hammer', [2, 20, 3, 8], { helps: { ...TANGLES, feint: 2 }, reach: 15 }),
  exotic('Raptor claws', [3, 20, 3, 12], { light, fist, worn: true, helps: { disarm: 2 } }),
  exotic('Rope dagger', [1, 20, 3, 4], { light, helps: { ...TANGLES, feint: 2 }, reach: 10 }),
  exotic('Star knife', [2, 20, 4, 6], { light, range: 20, helps: { parry: 2 } }),
  exotic('Urumi', [3, 19, 3, 7], {
    reach: 10,
    text: 'In trained hands it is +1 against anyone who dodges or parries.',
  }),
  exotic('Whip', [0, 20, 3, 4], { light, noStrength, helps: TANGLES, reach: 15 }),
  exotic('Wrist knife', [1, 20, 3, 4], { light, fist, worn: true }),
  exotic('Atlatl', [2, 19, 4, 3], { ranged, range: 40 }),
  exotic('Bolo', [0, 20, 0, 3], {
    ranged,
    thrown,
    range: 40,
    light,
    rider: { gives: { condition: 'entangled' }, harmless: true, save: { kind: 'reflex', difficulty: 14 } },
  }),
  exotic('Chakram', [2, 20, 4, 6], {
    ranged,
    thrown,
    range: 20,
    light,
    text: 'It comes back to a trained hand, unless the attack totals 5 or less.',
  }),
  exotic('Net', [0, 20, 0, 12], {
    ranged,
    range: 10,
    short: true,
    rider: { gives: { condition: 'entangled' }, harmless: true },
    text: 'Getting out is Escape Artist 20 or Str 25. A second throw is -4 until it is folded.',
  }),

  ninja('Bagh nakh', [1, 20, 3, 3], { light, fist, worn: true }),
  ninja('Chigikiri (flail)', [2, 20, 3, 7], { helps: TANGLES }),
  ninja('Chigikiri (shortspear)', [3, 19, 4, 7]),
  ninja('Fan', [2, 20, 4, 9], {
    light,
    helps: { disarm: 3, parry: 2 },
    text: 'It surprises anyone who takes it for a fan.',
  }),
  ninja('Kakute', [0, 20, 1, 4], { light, helps: { grapple: 2 } }),
  ninja('Kusari-gama', [2, 20, 3, 7], {
    helps: TANGLES,
    reach: 10,
    text: 'Its chain can entangle in place of harming.',
  }),
  ninja('Manriki-gusari', [2, 20, 3, 7], { helps: TANGLES }),
  ninja('Nekote', [0, 20, 1, 4], { light, fist }),
  ninja('Ninja-to', [3, 19, 3, 11], { text: 'It hides a rope, a hook and a breathing tube.' }),
  ninja('Nunchaku', [2, 20, 3, 3], { light, helps: { parry: 2 } }),
  ninja('Palm claws', [1, 20, 2, 3], { light, fist, helps: { climb: 2 } }),
  ninja('Sai', [1, 20, 2, 4], { light, range: 10, helps: { disarm: 4, parry: 2 } }),
  ninja('Shikomi-zue (spear)', [3, 19, 4, 10], { text: 'Springing the blade can make a surprise attack.' }),
  ninja('Shikomi-zue (staff)', [2, 20, 3, 10]),
  ninja('Blowgun', [0, 20, 1, 2], { ranged, range: 20, noStrength }),
  ninja('Kasayari', [4, 20, 0, 15], {
    ranged,
    range: 10,
    short: true,
    noStrength,
    firearm: true,
    text: 'It burns for three turns. A Reflex save against 14 halves its damage.',
  }),
  ninja('Metsubishi', [0, 20, 0, 8], {
    ranged,
    range: 10,
    short: true,
    light,
    firearm: true,
    rider: { gives: { condition: 'blinded' }, harmless: true, save: { kind: 'fortitude', difficulty: 14 } },
    text: 'It works once. The blinded save again each round, at 1 more each time.',
  }),
  ninja('Mouth darts', [0, 20, 1, 3], { ranged, range: 10, light, noStrength, autofire: true }),
  ninja('Shuriken', [1, 20, 3, 3], { ranged, thrown, range: 10, light, noStrength, autofire: true }),
];

const OTHER_NAMES = {
  knife: 'knife-dagger',
  dagger: 'knife-dagger',
  'knife-or-dagger': 'knife-dagger',
  'unarmed-attack': 'unarmed',
};
const BY_ID = new Map([...WEAPONS, UNARMED, THROWN_OBJECT].map((weapon) => [weapon.id, weapon]));

export const listedWeapon = (id: string) => BY_ID.get(own(OTHER_NAMES, id) ?? id);
