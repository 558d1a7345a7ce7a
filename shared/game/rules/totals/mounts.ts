// Z5: who rides whom. A rider is seated on a mount (B9), and the one who holds the reins is its leader (T7).
import { carriedBy, carrierOf, moverOf } from '../../model/carrying.ts';
import type { Character } from '../../model/character.ts';
import type { Check } from '../../model/checks.ts';
import type { Roller } from '../../model/condition.ts';
import { characterOf, type Game } from '../../model/game.ts';
import { bestCheck, mayTry } from './basis.ts';

export const mountOf = (game: Game, riderId: string) =>
  moverOf(game, riderId) === riderId ? undefined : carrierOf(game, riderId);

export const ridersOf = (game: Game, mountId: string) =>
  carriedBy(game, mountId).filter(({ carrier }) => carrier?.isSeated);

/** A rider's mount, if they hold its reins. */
export function steeredBy(game: Game, riderId: string): Character | undefined {
  const mount = mountOf(game, riderId);
  return mount?.leaderId === riderId ? mount : undefined;
}

/** The other of a pair that joins and leaves a fight together: a rider's mount, or whoever holds a mount's reins. */
export function partnerOf(game: Game, id: string): string | undefined {
  if (mountOf(game, id)) return steeredBy(game, id)?.id;
  return steererOf(game, id) === id ? undefined : steererOf(game, id);
}

/** G7: a character, and those of their riders who are as much in sight as they are. */
export const withRiders = (
  game: Game,
  id: string,
  isHidden: (id: string) => boolean,
): [Character, ...Character[]] => [
  characterOf(game, id),
  ...ridersOf(game, id).filter((rider) => isHidden(id) || !isHidden(rider.id)),
];

/** Who says where a character goes: whoever holds the reins, or else the mount, or on foot they themselves. */
export function steererOf(game: Game, id: string): string {
  const { id: moverId, leaderId = '' } = characterOf(game, moverOf(game, id));
  return steeredBy(game, leaderId)?.id === moverId ? leaderId : moverId;
}

/** Ride needs a rank, so anyone else hangs on by Dex. */
export const ridingCheck = (rider: Roller): Check =>
  mayTry(rider, 'ride') ? bestCheck(rider, ['ride', 'dex']) : 'dex';
