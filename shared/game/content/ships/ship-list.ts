import { idOf } from '../../../english.ts';
import type { Sheet, Ship } from '../../model/sheet.ts';
import type { GunType } from '../../model/ship.ts';
import type { Size } from '../../model/terms.ts';

export interface ListedShip {
  id: string;
  name: string;
  /** What it is, in a sentence. */
  line: string;
  size: Size;
  ship: Ship;
  feats?: string[];
}

const ship = (name: string, size: Size, line: string, numbers: Ship, feats?: string[]): ListedShip => ({
  id: idOf(name),
  name,
  line,
  size,
  ship: numbers,
  feats,
});

const guns = (count: number, type: GunType) => ({ count, type });

/** Smallest first. None carries a gun whose damage is above its Toughness. */
export const SHIPS: readonly ListedShip[] = [
  ship('Rowing Boat', 'large', 'It gets four of you ashore, and one of you bails.', {
    speed: 20,
    toughness: 7,
    maneuver: 6,
    crew: 4,
    quality: 0,
    oared: true,
  }),
  ship('War Canoe', 'huge', 'Twenty paddles, and no need of a wind.', {
    speed: 40,
    toughness: 9,
    maneuver: 5,
    crew: 20,
    quality: 1,
    oared: true,
  }),
  ship('Fishing Boat', 'huge', 'No one looks at it twice, which is why you borrowed it.', {
    speed: 30,
    toughness: 9,
    maneuver: 4,
    crew: 6,
    quality: -1,
    guns: { fore: guns(1, 'swivel') },
  }),
  ship('Sloop', 'gargantuan', 'Quick and shallow: a first ship for a new crew of pirates.', {
    speed: 55,
    toughness: 11,
    maneuver: 5,
    crew: 20,
    quality: 0,
    guns: { fore: guns(2, 'small'), aft: guns(2, 'swivel'), broadside: guns(4, 'small') },
  }),
  ship('Cargo Runner', 'gargantuan', 'The manifest says rice, and the gun ports say otherwise.', {
    speed: 45,
    toughness: 13,
    maneuver: 4,
    crew: 25,
    quality: 1,
    guns: { fore: guns(2, 'medium'), broadside: guns(6, 'medium') },
  }),
  ship('Merchant Junk', 'colossal', 'Slow, deep and full of silk. Its crew is not paid to die.', {
    speed: 35,
    toughness: 13,
    maneuver: 3,
    crew: 30,
    quality: -1,
    guns: { aft: guns(2, 'small'), broadside: guns(4, 'small') },
  }),
  ship('Brigantine', 'colossal', 'It outruns whatever it cannot outgun.', {
    speed: 50,
    toughness: 13,
    maneuver: 4,
    crew: 60,
    quality: 0,
    guns: { fore: guns(2, 'small'), broadside: guns(10, 'medium') },
  }),
  ship('Frigate', 'colossal', 'What the Empire sends once it has learned your name.', {
    speed: 50,
    toughness: 14,
    maneuver: 3,
    crew: 100,
    quality: 1,
    guns: { fore: guns(2, 'medium'), aft: guns(2, 'medium'), broadside: guns(12, 'medium') },
  }),
  ship('War Junk', 'colossal', 'A fortress with sails, and about as quick to turn.', {
    speed: 35,
    toughness: 16,
    maneuver: 2,
    crew: 120,
    quality: 0,
    guns: { fore: guns(2, 'large'), aft: guns(4, 'swivel'), broadside: guns(8, 'large') },
  }),
  ship(
    'Ship of the Line',
    'colossal',
    'One broadside settles most arguments. Stay off its beam.',
    {
      speed: 40,
      toughness: 18,
      maneuver: 2,
      crew: 250,
      quality: 1,
      guns: { fore: guns(2, 'large'), aft: guns(2, 'large'), broadside: guns(14, 'large') },
    },
    ['expert-gunner'],
  ),
];

/** As a `hero`, it is the party's own. */
export const shipSheet = ({ name, size, ship, feats }: ListedShip, kind: Sheet['kind'] = 'npc'): Sheet => ({
  name,
  kind,
  levels: {},
  size,
  ship,
  ...(feats && { feats }),
});
