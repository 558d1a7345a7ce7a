import { z } from 'zod';
import {
  characterRef,
  forbidden,
  id,
  name,
  tagged,
  whole,
  type PlayerRights,
} from '../../../engine/index.ts';
import { readCount } from '../../content/gear/gear-names.ts';
import { listedWare } from '../../content/gear/ware-list.ts';
import { modifier } from '../../model/fields.ts';
import { characterOf } from '../../model/game.ts';
import { characterTargets } from '../../rules/input/check-schemas.ts';
import { areaFields } from '../../rules/input/map-schemas.ts';
import { itemContents } from '../../rules/input/sheet-schema.ts';
import { OWNER_ACTS, type Senders } from '../../rules/play/topic.ts';
import { whyPicksInArea } from '../../rules/steps/areas.ts';
import { wealthOf } from '../../rules/totals/basis.ts';
import { isFreeToResell, listedCostOf, serviceOf } from './prices.ts';

const cost = whole(0, 200).optional();
const flag = z.boolean().optional();

export const gearCommands = [
  tagged('Buy', {
    characterId: characterRef,
    item: name,
    cost,
    take: z.literal([10, 20]).optional(),
    modifier: modifier.optional(),
    service: flag,
    onHand: flag,
    mastercraft: whole(1, 3).optional(),
    hooked: flag,
    flashy: flag,
    holdOut: flag,
    holds: itemContents.optional(),
  }).describe(
    'Rolls Wealth against the cost, and puts the item on the sheet. `item` is the id or the name of anything in the shop, such as `rapier`, `small-shield` or `bribe-tough`, or any other words with a `cost`. A `service` leaves nothing on the sheet, and nor does `onHand`, which asks whether they happen to have it. With `holds` it is a supernatural item.',
  ),
  tagged('Sell', { characterId: characterRef, item: name, cost }).describe(
    'Takes one `item` off the sheet, and raises Wealth by what it brings. `cost` is what it would cost new, if that is not listed.',
  ),
  tagged('ThrowGrenade', {
    characterId: characterRef,
    grenade: name,
    targets: characterTargets.optional(),
    at: areaFields.at,
    except: areaFields.except,
  })
    .refine(
      ({ targets = [], at }) => targets.length > 0 || at,
      'needs at least one target, or a point on the map',
    )
    .describe(
      "Uses up a `smoke-grenade`, `flash-bang`, `poison-smoke-grenade` or `caltrops` from the sheet's `gear`, as a standard action. It falls `at` a point on the map, or on `targets`.",
    ),
  tagged('ClearCloud', { cloudId: id }).describe(
    'Takes one of the `clouds` of smoke or caltrops off the map early.',
  ),
] as const;

export type GearCommand = z.infer<(typeof gearCommands)[number]>;

/** A price of a player's own would be a way round the lock. */
const whyLocked = ({ lockedSheets }: PlayerRights, what: string) =>
  lockedSheets ? forbidden`The GM has locked the sheets, so only they can ${what}.` : undefined;

export const gearSenders: Senders<GearCommand> = {
  Buy: {
    who: 'owner',
    unless({ item, cost, modifier, mastercraft = 0, holds, ...order }, player, game) {
      if (holds ?? mastercraft > 1) return whyLocked(player, 'sell you something so rare');
      const isOwnPrice = (cost ?? modifier) !== undefined && listedWare(readCount(item).name);
      if (isOwnPrice) return whyLocked(player, 'change a listed price');
      const price = listedCostOf({ ...order, item, mastercraft }) ?? 0;
      return !serviceOf({ item }) &&
        isFreeToResell(wealthOf(characterOf(game, order.characterId).sheet), price)
        ? whyLocked(player, 'sell you that for more Wealth than you have')
        : undefined;
    },
  },
  Sell: {
    who: 'owner',
    unless: ({ cost }, player) => (cost === undefined ? undefined : whyLocked(player, 'name a price')),
  },
  ThrowGrenade: {
    ...OWNER_ACTS,
    unless: (command) => whyPicksInArea(command, command.targets?.length ?? 0),
  },
};
