// Q1: all that a port sells. A row's cost is the Difficulty of the Wealth check that buys it.
import { capitalise, idOf, spaced } from '../../../english.ts';
import type { Sheet, SupernaturalItem } from '../../model/sheet.ts';
import { ARMOUR_IDS, SHIELD_IDS } from '../../model/terms.ts';
import { SHIPS, type ListedShip } from '../ships/ship-list.ts';
import { FINE_TOOLS, gear, GRENADES, NINJA_TOOLS, type Gear } from './gear-list.ts';
import { finderOf, readCount } from './gear-names.ts';
import { ARMOURS, SHIELDS } from './gear.ts';
import { POISONS } from './poison-list.ts';
import { listedWeapon, WEAPONS, type Weapon } from './weapon-list.ts';

export interface Ware extends Gear {
  section: string;
  weapon?: Weapon;
  armour?: Sheet['armour'];
  shield?: Sheet['shield'];
  ship?: ListedShip;
  /** It is a supernatural item, and the buyer says what it holds. These are its usual numbers. */
  holds?: Pick<SupernaturalItem, 'charges' | 'bonus'>;
  /** It is paid for, and leaves nothing on the sheet. */
  service?: 'service' | 'bribe' | 'fine';
}

type Row = Omit<Ware, 'section'>;

const section = (name: string, rows: Row[]): Ware[] => rows.map((row) => ({ ...row, section: name }));

const thing = (name: string, cost: number, ...otherNames: string[]) =>
  gear(name, cost, undefined, { otherNames });

/** The game has no price for it, so this one is Retcon's. */
const ruled = (row: Row): Row => ({
  ...row,
  text: [row.text, 'The price is a ruling.'].filter(Boolean).join(' '),
});

/** The game prices three sizes of ship, and no boat. */
const SHIP_PRICES: Record<string, [cost: number, ...otherNames: string[]]> = {
  sloop: [32, 'Small ship'],
  'cargo-runner': [32],
  brigantine: [36, 'Medium ship'],
  'merchant-junk': [36, 'Merchantman'],
  frigate: [40, 'Large ship'],
  'war-junk': [40, 'War galley'],
  'ship-of-the-line': [40],
};
const BOAT_COST = 16;

function vessel(ship: ListedShip): Row {
  const [cost = BOAT_COST, ...otherNames] = SHIP_PRICES[ship.id] ?? [];
  const row = {
    ...gear(ship.name, cost, `${ship.line} The GM launches it, from the foot of the desk.`, { otherNames }),
    ship,
  };
  return cost === BOAT_COST ? ruled(row) : row;
}

const service = (id: string, name: string, cost: number, ...otherNames: string[]): Row => ({
  ...thing(name, cost, ...otherNames),
  id,
  service: 'service',
});

const bribe = (whom: string, cost: number): Row => ({
  id: `bribe-${idOf(whom.replace(/^an? /, ''))}`,
  name: `A bribe to ${whom}`,
  cost,
  text: 'If it falls short, Bluff and Diplomacy with them are -5.',
  service: 'bribe',
});

const fine = (id: string, crime: string, cost: number): Row => ({
  id: `fine-${id}`,
  name: `The fine for ${crime}`,
  cost,
  text: 'It settles the legal charge. Whoever cannot pay faces the local law.',
  service: 'fine',
});

const ARMOUR_COSTS: Record<NonNullable<Sheet['armour']>, number> = {
  beaded: 22,
  cord: 15,
  leather: 17,
  'studded-leather': 18,
  'imperial-soldier': 16,
  'imperial-lord': 28,
  breastplate: 27,
};
const SHIELD_COSTS = { small: 5, medium: 8, large: 12 };

/** Q3: the makings of an item for one use, and rulings for the others, by the Difficulty of making them. */
export const costOfItem = ({ feat, charges, bonus }: Omit<SupernaturalItem, 'name'>) =>
  (feat !== undefined || charges === undefined ? 25 : charges === 1 && bonus ? 6 : 15 + charges) +
  Math.floor((bonus ?? 0) / 5);

const supernatural = (name: string, text: string, holds: NonNullable<Ware['holds']>): Row => ({
  ...gear(name, costOfItem(holds), text),
  holds,
});

export const WARES: readonly Ware[] = [
  ...section('Services', [
    service('simple-meal', 'A simple meal', 2, 'Meal', 'Food'),
    service('expensive-meal', 'An expensive meal', 6),
    service('rough-lodging', 'A night’s rough lodging', 5, 'Lodging', 'Room at an inn'),
    service('expensive-lodging', 'A night’s expensive lodging', 11, 'Best room at an inn'),
    service('short-passage', 'Two or three days’ passage', 4, 'Ship’s passage', 'Passage'),
    service('long-passage', 'A week’s passage', 7),
    ruled(service('surgeon', 'A surgeon’s care', 10, 'Doctor', 'Healer')),
    ruled(service('guide', 'A guide or a pilot', 8)),
    ruled(service('provisions', 'A ship’s provisions', 12, 'Supplies')),
    ruled(service('crew', 'New hands for a crew', 15, 'Hire a crew')),
    ruled(service('repairs', 'Repairs to a ship', 18, 'Ship repairs')),
  ]),
  ...section('Bribes and fines', [
    bribe('a street kid', 3),
    bribe('a tough', 7),
    bribe('a ship’s officer', 10),
    bribe('an Imperial agent', 15),
    fine('theft', 'theft', 13),
    fine('violence', 'violence', 16),
    fine('killing', 'killing someone important', 22),
  ]),
  ...section('Gear', [
    thing('Backpack', 4),
    thing('Basic toolkit', 7, 'Toolkit', 'Tools'),
    thing('Bedroll', 1),
    thing('Bullseye lantern', 10),
    thing('Candles', 1, 'A dozen candles'),
    thing('Canvas', 1),
    thing('Crowbar', 3),
    thing('Expensive clothing', 13, 'Fine clothes'),
    thing('Grappling hook', 2),
    thing('Hammer', 1),
    thing('Hempen rope', 2, 'Rope', 'Hemp rope'),
    thing('Hooded lantern', 8, 'Lantern'),
    thing('Household item', 4),
    thing('Ladder', 1),
    FINE_TOOLS,
    thing('Silk rope', 9),
    thing('Simple clothing', 8, 'Clothes'),
    thing('Spyglass', 25, 'Telescope'),
    thing('Tent', 9),
    thing('Torch', 0),
    thing('Trail rations', 1, 'Rations'),
    thing('Waterskin', 2),
    thing('Winter blanket', 2, 'Blanket'),
  ]),
  ...section(
    'Weapons',
    WEAPONS.map((weapon) => ({
      ...gear(weapon.name, weapon.cost ?? 0, weapon.text),
      id: weapon.id,
      weapon,
    })).sort((one, other) => (one.name < other.name ? -1 : 1)),
  ),
  ...section(
    'Ammunition',
    [
      thing('Quiver of arrows', 4, 'Arrows'),
      thing('Case of bolts', 4, 'Bolts', 'Crossbow bolts'),
      thing('Powder and shot', 5, 'Bullets', 'Gunpowder'),
      thing('Sling stones', 1),
    ].map(ruled),
  ),
  ...section('Armour and shields', [
    ...ARMOUR_IDS.map((armour) => ({
      id: armour,
      name: `${capitalise(spaced(armour))} armour`,
      cost: ARMOUR_COSTS[armour],
      text: `Toughness +${ARMOURS[armour].toughness}, and ${ARMOURS[armour].penalty} on nimble skills.`,
      armour,
    })),
    ...SHIELD_IDS.map((shield) => {
      const { dodge, parry, penalty } = SHIELDS[shield];
      const text = `Dodge +${dodge}, Parry +${parry}, and ${penalty} on nimble skills.`;
      return { ...gear(`${capitalise(shield)} shield`, SHIELD_COSTS[shield], text), shield };
    }),
  ]),
  ...section('Ninja gear', [
    ...GRENADES,
    ...NINJA_TOOLS,
    gear('Doka', 12, 'Keeps coals alight for six hours.'),
    gear('Tojime', 8, 'Bars a door, with Disable Device 12. Opening it takes that at 25, or Str 28.'),
  ]),
  ...section(
    'Poisons',
    POISONS.map(({ name, cost, route, dose }) =>
      gear(
        name,
        cost,
        `One dose (${route}). Fortitude ${dose.difficulty}, or ${dose.points} off ${capitalise(dose.ability)}.`,
      ),
    ),
  ),
  ...section('Supernatural items', [
    ...['Potion', 'Oil', 'Charm', 'Scroll'].map((name) =>
      supernatural(name, 'Holds a power, for one use.', { charges: 1, bonus: 5 }),
    ),
    ruled(supernatural('Totem', 'Holds a power, with charges.', { charges: 3 })),
    ruled(supernatural('Relic', 'Holds a feat or a power, for good.', {})),
  ]),
  ...section('Animals', [
    thing('Talking parrot', 13, 'Parrot'),
    ruled(thing('Pack animal', 12, 'Mule')),
    ruled(thing('Riding animal', 16, 'Horse', 'Riding dinosaur', 'Mount')),
    ruled(thing('War mount', 22, 'War dinosaur', 'Warhorse')),
  ]),
  ...section('Ships', SHIPS.map(vessel)),
];

const find = finderOf(WARES);

/** By its id, or by any name that someone might type for it. */
export const listedWare = (name: string) => find(listedWeapon(idOf(name))?.id ?? name);

export const saleValueOf = (cost: number) => Math.max(0, cost - 3);

/** Something that could be sold, of which a list of gear has more than it had. */
export function valuableGained(had: readonly string[], has: readonly string[]): Ware | undefined {
  const gains = new Map<Ware, number>();
  for (const [list, sign] of [
    [had, -1],
    [has, 1],
  ] as const)
    for (const { name, count } of list.map(readCount)) {
      const ware = listedWare(name);
      if (ware && !ware.service && saleValueOf(ware.cost) > 0)
        gains.set(ware, (gains.get(ware) ?? 0) + sign * count);
    }
  return [...gains].find(([, gain]) => gain > 0)?.[0];
}
