// Z5: what riding adds to a fight.
import type { OfType } from '../../../unions.ts';
import { hasCondition } from '../../content/find-condition.ts';
import { own } from '../../../own.ts';
import { actingIn, isFighting, usesThisRound } from '../../model/combat.ts';
import type { SharedEvent } from '../../model/events/shared-events.ts';
import { characterOf, type Game } from '../../model/game.ts';
import { parts, type Part } from '../../model/roll.ts';
import { ownKey } from '../../model/terms.ts';
import type { Aim, Landing } from '../../rules/play/hooks.ts';
import type { Play } from '../../rules/play/play.ts';
import { countThisRound } from '../../rules/steps/actions.ts';
import { giveCondition, untilTurnOf } from '../../rules/steps/give-condition.ts';
import { takeBlow } from '../../rules/steps/harm.ts';
import { withImpliedConditions } from '../../rules/totals/able.ts';
import { hasTrait } from '../../rules/totals/modifiers.ts';
import { mountOf, partnerOf, ridersOf, steeredBy, steererOf } from '../../rules/totals/mounts.ts';
import { sizeOf } from '../../rules/totals/movement.ts';
import { isFoe } from '../../rules/totals/side.ts';
import { damageBasis, damageParts, strikeWith } from '../../rules/totals/strikes.ts';
import type { RidingEvent } from './events.ts';
import { rideRoll, throwRide } from './saddle.ts';
import { sizesOver } from './seats.ts';
import { riderState } from './state.ts';

/** A rider's own charge, or a blow at the end of the mount's. */
function isMountedCharge(game: Game, { attackerId, reach, isCharge }: Aim): boolean {
  const mount = reach === 'melee' ? mountOf(game, attackerId) : undefined;
  if (!mount) return false;
  return (
    isCharge === true ||
    (hasCondition(mount, 'charged') && !!game.combat && actingIn(game.combat).includes(mount.id))
  );
}

export function mountedAttackParts(game: Game, aim: Aim): Part[] {
  const { attackerId, targetId, reach, isCharge, claimed } = aim;
  const mount = reach === 'melee' ? mountOf(game, attackerId) : undefined;
  if (!mount) return [];
  const isAbove =
    !mountOf(game, targetId) && sizesOver(sizeOf(mount.sheet), sizeOf(characterOf(game, targetId).sheet)) > 0;
  return parts(
    ['mounted', isAbove && !claimed.includes('higher-ground') ? 1 : 0],
    ['charge', !isCharge && isMountedCharge(game, aim) ? 2 : 0],
  );
}

/** The game lists no lance, so it is any weapon of that name. With the feat it deals 4 in all. */
export function mountedDamageParts(game: Game, aim: Aim): Part[] {
  if (!isMountedCharge(game, aim)) return [];
  const isSpirited = hasTrait(characterOf(game, aim.attackerId), 'spirited');
  const isLance = /\blance\b/i.test(aim.weaponName ?? '');
  return parts(
    ['spirited-charge', isSpirited && !aim.claimed.includes('spirited-charge') ? 3 : 0],
    ['lance', isLance ? (isSpirited ? 1 : 3) : 0],
  );
}

const SWERVE = ownKey('swerve');

/** Mounted Combat: once a round, a Ride check that beats the attack roll turns a hit on the mount aside. */
export function swerve(play: Play<RidingEvent>, { attackerId, targetId, total }: Landing): null | undefined {
  const { game } = play;
  const riderId = steererOf(game, targetId);
  if (steeredBy(game, riderId)?.id !== targetId || riderId === attackerId) return undefined;
  const rider = withImpliedConditions(game, play.character(riderId));
  if (!hasTrait(rider, 'shields-mount') || hasTrait(rider, 'no-actions')) return undefined;
  if (usesThisRound(game.combat, riderId, SWERVE) > 0) return undefined;
  countThisRound(play, riderId, SWERVE);
  const roll = rideRoll(rider, 'swerve', [['to-beat-the-attack', total + 1]], attackerId);
  if (!throwRide(play, roll).success) return undefined;
  play.emit({ type: 'Swerved', characterId: targetId });
  return null;
}

const PACES = ['cantering', 'galloping'] as const;
export const isPace = ({ key }: { key: string }) => PACES.some((pace) => pace === key);

/** Riders are jolted by their mount's double move or run, and are as open as it is after its charge. */
export function passOnPace(play: Play, { characterId }: { characterId: string }): void {
  const { game } = play;
  if (riderState.of(game).length === 0) return;
  const mount = mountOf(game, characterId) ?? play.character(characterId);
  const riders = ridersOf(game, mount.id);
  if (riders.length === 0 || !isFighting(game, mount.id)) return;
  const moves = game.combat?.taken.filter((each) => each.characterId === mount.id && each.action === 'move');
  const pace = hasCondition(mount, 'running') ? 'galloping' : (moves?.length ?? 0) > 1 && 'cantering';
  const isCharge = play.events.some(
    (event) =>
      event.type === 'ConditionBegan' && event.key === 'charged' && event.characterId === characterId,
  );
  const end = untilTurnOf(play, mount.id);
  for (const each of [mount, ...riders]) {
    if (isCharge && !hasCondition(each, 'charged')) giveCondition(play, each.id, { key: 'charged', ...end });
    if (!pace || each === mount || characterId !== mount.id || hasCondition(each, pace)) continue;
    play.endConditions(each.id, isPace, 'replaced');
    giveCondition(play, each.id, { key: pace, ...end });
  }
}

/** Mounted Overrun: whoever the rider's overrun fells takes the mount's own blow. */
export function trample(play: Play<RidingEvent>, event: OfType<SharedEvent, 'ConditionBegan'>): void {
  const { characterId, key, sourceId = '' } = event;
  const mount = key === 'prone' ? steeredBy(play.game, sourceId) : undefined;
  const isOverrun = (each: SharedEvent) => each.type === 'DieRolled' && each.detail === 'overrun';
  if (!mount || !hasTrait(play.character(sourceId), 'tramples') || !play.events.some(isOverrun)) return;
  play.emit({ type: 'Trampled', characterId });
  takeBlow(play, characterId, {
    lethal: true,
    bonus: damageParts(mount, strikeWith(undefined), damageBasis(mount)),
    sourceId: mount.id,
    isEnemys: isFoe(play.game, mount),
    weapon: 'plain',
  });
}

/** A mount and whoever holds its reins leave a fight together. */
export function leaveTogether(play: Play, { characterIds }: OfType<SharedEvent, 'LeftCombat'>): void {
  const { game } = play;
  const partners = characterIds
    .filter((id) => own(game.characters, id))
    .flatMap((id) => partnerOf(game, id) ?? [])
    .filter((id) => !characterIds.includes(id) && isFighting(game, id));
  if (partners.length > 0) play.emit({ type: 'LeftCombat', characterIds: partners });
}
