// Z5: getting into the saddle and out of it, willingly or not.
import { hasCondition } from '../../content/find-condition.ts';
import { carrierOf } from '../../model/carrying.ts';
import { isConscious, type Character } from '../../model/character.ts';
import { isFighting } from '../../model/combat.ts';
import { flat, type Part, type Roll } from '../../model/roll.ts';
import { kindOf } from '../../model/sheet.ts';
import type { Play } from '../../rules/play/play.ts';
import { changeSheet } from '../../rules/steps/change-sheet.ts';
import { checkOf, throwCheck, whyUnable } from '../../rules/steps/checks.ts';
import { setLeader } from '../../rules/steps/fight.ts';
import { giveCondition } from '../../rules/steps/give-condition.ts';
import { takeBlow } from '../../rules/steps/harm.ts';
import { arrive, carry, inSightIn, setDown } from '../../rules/steps/placing.ts';
import { canAct } from '../../rules/totals/able.ts';
import { controllerOf } from '../../rules/totals/controller.ts';
import { isHelpless } from '../../rules/totals/guard.ts';
import { mountOf, ridingCheck } from '../../rules/totals/mounts.ts';
import { isFoe, sideOf } from '../../rules/totals/side.ts';
import type { OfType } from '../../../unions.ts';
import type { RidingEvent } from './events.ts';
import { mustBeMastered } from './seats.ts';
import { riderState } from './state.ts';

/** The Ride skill's Difficulties. */
export const RIDE = { easy: 5, average: 10, difficult: 15, challenging: 20 };

const FALL: Part = ['fall-from-the-saddle', 2];

export const rideRoll = (rider: Character, purpose: string, against: Part[] | null, sourceId?: string) =>
  checkOf(rider, { check: ridingCheck(rider) }, { purpose, against, sourceId });

export const throwRide = (play: Play, roll: Roll) => throwCheck(play, roll, { check: roll.kind });

export const isUnwilling = ({ game }: Play, rider: Character, mount: Character) =>
  mustBeMastered(sideOf(game, rider), sideOf(game, mount));

/**
 * The reins go to the first rider who can use them. A hero has them only of an ally, or while a power gives control.
 * G7: they go to no one who is more or less in sight than the mount.
 */
export function handReins(play: Play, mountId: string): void {
  const [{ game }, mount, isInSight] = [play, play.character(mountId), inSightIn(play)];
  const masterId = controllerOf({ conditions: mount.conditions });
  const isTame = mount.sheet.side === 'ally';
  const rider = riderState
    .of(game)
    .map((id) => play.character(id))
    .find(
      (each) =>
        each.carrier?.id === mountId &&
        kindOf(mount.sheet) === 'npc' &&
        (masterId === undefined ? isTame || kindOf(each.sheet) === 'npc' : each.id === masterId) &&
        canAct(game, each) &&
        !isHelpless(each) &&
        isInSight(each.id) === isInSight(mountId),
    );
  setLeader(play, mountId, rider?.id ?? null);
  if (rider && isFighting(game, rider.id) && !isFighting(game, mountId)) {
    const isFriendly = isFoe(play.game, play.character(mountId)) ? undefined : true;
    play.emit({ type: 'JoinedGroup', characterIds: [mountId], comradeId: rider.id, isFriendly });
  }
}

/** A beast that has been mastered stays on its rider's side. Someone unconscious is slung over it. */
export function seat(play: Play<RidingEvent>, characterId: string, mountId: string): void {
  const [rider, mount] = [play.character(characterId), play.character(mountId)];
  play.emit({ type: 'Mounted', characterId, mountId });
  if (isUnwilling(play, rider, mount) && kindOf(mount.sheet) === 'npc')
    changeSheet(play, mountId, { side: sideOf(play.game, rider) });
  play.endConditions(characterId, ({ key }) => key === 'prone', 'used');
  carry(play, characterId, mountId, true);
  if (!canAct(play.game, rider)) giveCondition(play, characterId, { key: 'slumped', ends: 'removal' });
  handReins(play, mountId);
}

/** They end up beside the mount, and on whatever deck it is on. */
export function getDown(play: Play, characterId: string): void {
  const mount = mountOf(play.game, characterId);
  if (!mount) return;
  const deck = carrierOf(play.game, mount.id);
  setDown(play, characterId);
  if (mount.at) arrive(play, characterId, { near: mount.at });
  if (deck) carry(play, characterId, deck.id);
}

/** A rider who is able to may land safely. Any other takes a blow, and is left prone. */
export function unseat(
  play: Play<RidingEvent>,
  characterId: string,
  why: OfType<RidingEvent, 'Unseated'>['why'],
): void {
  play.emit({ type: 'Unseated', characterId, why });
  getDown(play, characterId);
  play.onTheClock('unseated', () => {
    const rider = play.character(characterId);
    const landing = rideRoll(rider, 'land-safely', flat(RIDE.difficult));
    if (!whyUnable(play.game, rider, 'dex') && throwRide(play, landing).success) return;
    takeBlow(play, characterId, { lethal: true, bonus: [FALL], isEnemys: true });
    if (isConscious(play.character(characterId)) && !hasCondition(rider, 'prone'))
      giveCondition(play, characterId, { key: 'prone', ends: 'scene' });
  });
}
