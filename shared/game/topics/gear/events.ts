import { z } from 'zod';
import { tagged } from '../../../engine/index.ts';
import { stored } from '../../model/stored.ts';

const characterId = stored.characterRef;
const priced = { characterId, item: stored.name, cost: stored.upTo(1000) };

export const gearEvents = [
  /** With `as`, it leaves nothing on the sheet. */
  tagged('PurchaseTried', { ...priced, as: z.enum(['service', 'bribe', 'fine', 'on-hand']).optional() }),
  tagged('Sold', { ...priced, value: stored.upTo(1000), gain: stored.upTo(1000) }),
  tagged('GrenadeThrown', { characterId, grenadeName: stored.name, targets: stored.targets }),
  /** `until` is the round on the game's clock in which it clears, as its thrower's turn starts. */
  tagged('CloudLaid', {
    characterId,
    cloudId: stored.id,
    grenade: stored.key,
    at: stored.point,
    radius: z.number().min(0),
    until: z.int().min(0).optional(),
    except: stored.ids.optional(),
  }),
  /** It has a `grenadeName` if the GM cleared one early. */
  tagged('CloudsCleared', { cloudIds: stored.list(stored.id, 10_000), grenadeName: stored.name.optional() }),
] as const;

export type GearEvent = z.infer<(typeof gearEvents)[number]>;
