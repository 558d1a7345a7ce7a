import type { Condition, Roller } from '../../model/condition.ts';
import type { Tag } from '../../model/tags.ts';
import type { ManeuverName } from '../../model/terms.ts';
import { namesOf } from '../gear/gear.ts';
import { UNARMED, type Weapon } from '../gear/weapon-list.ts';

/** The maneuvers that need no hold on anyone. */
export const OPENERS: ManeuverName[] = ['trip', 'disarm', 'grapple', 'bull-rush', 'overrun', 'sunder'];

export const MANEUVER_TEXTS: Record<ManeuverName, string> = {
  trip: 'Knocks them prone. Miss by 10, and you fall instead.',
  disarm: 'They drop their weapon. It is -4 bare-handed or at range. Miss by 10, and you drop yours.',
  grapple:
    'You are both grappled. Keep the hold with a check each turn, at +5. You may drag them half your speed.',
  'bull-rush': 'Shoves them 5 ft, and 5 more for each 5 over.',
  overrun: 'You go through them. Beat them by 5, and they fall. Take 2 off for each leg past two.',
  sunder: 'Strikes something that they hold or wear. The GM says what that does to it.',
  hurt: 'Keeps your hold, and deals your unarmed damage.',
  pin: 'Keeps your hold, and pins them.',
  throw: 'Ends your hold by hurling them prone. It takes your move action too.',
  escape: 'Gets you out of a pin, or else out of the hold. It uses Escape Artist if that is better.',
  release: 'Lets go. It takes no action.',
};

const OF_A_GRAPPLE: ManeuverName[] = ['grapple', 'hurt', 'pin', 'throw', 'escape'];

export function maneuverTags({ maneuver }: { maneuver: ManeuverName }, weapon?: Weapon): Tag[] {
  const how: Tag[] = OF_A_GRAPPLE.includes(maneuver)
    ? ['grapple', 'attack:grapple']
    : [maneuver, 'free-maneuver', ...namesOf(weapon ?? UNARMED).map((id) => `attack:${id}` as const)];
  return ['maneuver', weapon?.ranged ? 'ranged' : 'melee', ...how];
}

/** One side of a grapple between two characters, if there is one. */
export const holdBetween = (
  { conditions }: Pick<Roller, 'conditions'>,
  otherId: string,
  isHolder: boolean,
  mental = false,
) =>
  conditions.find(
    (each) =>
      each.key !== 'pinned' &&
      each.hold === (mental ? 'mind' : 'body') &&
      each.sourceId === otherId &&
      Boolean(each.isHolder) === isHolder,
  );

/** Whether a condition is that of being held by someone, in body or in mind. */
export const isHeldCondition = ({ key, isHolder }: Pick<Condition, 'key' | 'isHolder'>) =>
  ['grappled', 'pinned', 'mental-grapple'].includes(key) && !isHolder;
