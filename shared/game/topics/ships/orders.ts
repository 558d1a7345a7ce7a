// Y1: when a ship can act.
import { rule, type Refusal } from '../../../engine/index.ts';
import { claimOwnTurn } from '../../rules/steps/actions.ts';
import { mappedToken } from '../../rules/steps/reach.ts';
import type { ShipPlay } from './events.ts';
import { hasCrew } from './numbers.ts';
import { isShip, stateOf, vesselOf } from './state.ts';

export const whyNoShip = ({ game }: ShipPlay, id: string): Refusal | undefined =>
  isShip(game, id) ? undefined : rule`${{ id }} is not a ship.`;

export const whyNotAfloat = (play: ShipPlay, id: string): Refusal | undefined =>
  whyNoShip(play, id) ?? (play.character(id).dead ? rule`${{ id }} has sunk.` : undefined);

/** It must be afloat and manned, and in a fight it must be its turn. It spends no action. */
export function whyNoOrders(play: ShipPlay, id: string, targetIds: string[] = []): Refusal | undefined {
  return (
    whyNotAfloat(play, id) ??
    (play.forced || hasCrew(vesselOf(play, id))
      ? undefined
      : rule`${{ id }} has too few hands left to work it.`) ??
    claimOwnTurn(play, id, targetIds)
  );
}

export function whyNoAttack(play: ShipPlay, id: string, targetId: string): Refusal | undefined {
  if (targetId === id) return rule`${{ id }} needs a target other than itself.`;
  return (
    whyNoOrders(play, id, [targetId]) ??
    (stateOf(play.game, id).hasStruck && !play.forced
      ? rule`The crew of ${{ id }} has stopped fighting. Someone aboard can rouse it.`
      : undefined)
  );
}

/** A ship's token with its heading, if the map decides where it is. */
export function lieOf(play: ShipPlay, id: string) {
  const token = isShip(play.game, id) ? mappedToken(play, id) : undefined;
  return token && { ...token, heading: stateOf(play.game, id).heading };
}
