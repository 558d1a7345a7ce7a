// Z5: what takes a rider out of the saddle.
import { subjectsOf } from '../../../engine/index.ts';
import { own } from '../../../own.ts';
import type { OfType } from '../../../unions.ts';
import { hasCondition } from '../../content/find-condition.ts';
import { moverOf } from '../../model/carrying.ts';
import { isFighting } from '../../model/combat.ts';
import type { SharedEvent } from '../../model/events/shared-events.ts';
import { flat, oddsOf, sum } from '../../model/roll.ts';
import { isObject } from '../../model/sheet.ts';
import type { Play } from '../../rules/play/play.ts';
import { giveCondition } from '../../rules/steps/give-condition.ts';
import { inSightIn, setDown } from '../../rules/steps/placing.ts';
import { canAct, isDeparted } from '../../rules/totals/able.ts';
import { rollOf } from '../../rules/totals/make-roll.ts';
import { mountOf } from '../../rules/totals/mounts.ts';
import type { RidingEvent } from './events.ts';
import { getDown, handReins, RIDE, rideRoll, throwRide, unseat } from './saddle.ts';
import { riderState } from './state.ts';

type Riding = Play<RidingEvent>;

/** The face of a bare d20 that keeps the unconscious in the saddle. */
const STAYS_ON = { plain: 11, military: 6 };

function slumpOrFall(play: Riding, characterId: string): void {
  const rider = play.character(characterId);
  const isStrapped = rider.sheet.gear?.some((each) => /military saddle/i.test(each));
  const against = flat(STAYS_ON[isStrapped ? 'military' : 'plain']);
  const roll = rollOf(rider, { kind: 'obstacle', name: 'check', purpose: 'stay-slumped', against });
  play.onTheClock('slump', () => {
    if (play.roll(roll).success) giveCondition(play, characterId, { key: 'slumped', ends: 'removal' });
    else unseat(play, characterId, 'fell');
  });
}

function keepSeat(play: Riding, riderId: string): void {
  const [rider, mount] = [play.character(riderId), mountOf(play.game, riderId)];
  if (!mount) return;
  if (isDeparted(rider) || isDeparted(mount)) {
    if (isDeparted(rider) !== isDeparted(mount)) getDown(play, riderId);
  } else if (!canAct(play.game, mount) || hasCondition(mount, 'prone')) unseat(play, riderId, 'mount-fell');
  else if (rider.dead || hasCondition(rider, 'prone')) unseat(play, riderId, 'fell');
  else if (canAct(play.game, rider)) play.endConditions(riderId, ({ key }) => key === 'slumped', 'used');
  else if (!hasCondition(rider, 'slumped')) slumpOrFall(play, riderId);
}

/** G7: no one in sight rides what is hidden. Hiding is not the game's to decide, so this comes before the next command. */
export function partFromHidden(play: Riding, named: readonly string[]): void {
  const riders = riderState.of(play.game);
  if (riders.length === 0) return;
  for (const id of riders) if (!play.isHidden(id) && play.isHidden(moverOf(play.game, id))) setDown(play, id);
  handAllReins(play, named);
}

/** What follows from any command, for everyone who rides or has just got down. */
export function settleRiders(play: Riding): void {
  for (const id of riderState.of(play.game)) keepSeat(play, id);
  handAllReins(play);
}

/** G7: an entry that names no one in sight leaves their reins alone, or a change that was due would give it away. */
function handAllReins(play: Riding, named?: readonly string[]): void {
  const left = play.events.filter((event) => event.type === 'SetDown').map(({ carrierId }) => carrierId);
  const ridden = riderState.of(play.game).flatMap((id) => mountOf(play.game, id)?.id ?? []);
  if (left.length + ridden.length === 0) return;
  const isInSight = inSightIn(play);
  const isOpen = (named ?? play.events.flatMap((event) => subjectsOf(event))).some(isInSight);
  for (const id of new Set([...left, ...ridden])) {
    const mount = own(play.game.characters, id);
    if (mount && !isObject(mount.sheet) && (isOpen || !isInSight(id))) handReins(play, id);
  }
}

/** A rider who is hurt in a fight must keep their seat. It is not rolled if it cannot fail. */
export function afterMark(play: Riding, event: OfType<SharedEvent, 'Marked'>): void {
  const { characterId } = event;
  const [rider, mount] = [play.character(characterId), mountOf(play.game, characterId)];
  if (
    !mount ||
    !isFighting(play.game, characterId) ||
    ![rider, mount].every((each) => canAct(play.game, each))
  )
    return;
  const roll = rideRoll(rider, 'stay-in-the-saddle', flat(RIDE.easy));
  const isLast =
    play.events.findLast((each) => each.type === 'Marked' && each.characterId === characterId) === event;
  if (!isLast || oddsOf(roll) === 1 || hasCondition(rider, 'prone')) return;
  play.onTheClock('keep-seat', () => {
    if (!throwRide(play, roll).success) unseat(play, characterId, 'fell');
  });
}

const THROWN_BY = 5;

/** A Ride check that was asked for, and is badly failed, throws its rider. A second chance stands in place of the first. */
export function afterRideCheck(play: Riding, event: OfType<SharedEvent, 'DieRolled'>): void {
  const { characterId, kind, purpose = 'second-chance', against, die, bonus, secret } = event;
  if (kind !== 'ride' || !against || secret || !mountOf(play.game, characterId)) return;
  const rolls = play.events.filter(
    (each) => each.type === 'DieRolled' && each.characterId === characterId && each.kind === kind,
  );
  const [first] = rolls;
  const isAsked = first?.type === 'DieRolled' && first.purpose === undefined && purpose === 'second-chance';
  const isOpposed = against.some(([key]) => key === 'opposed');
  if (isAsked && !isOpposed && rolls.at(-1) === event && sum(against) - die - sum(bonus) >= THROWN_BY)
    unseat(play, characterId, 'thrown');
}
