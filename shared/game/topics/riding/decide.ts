import { invalid, isRefusal, rule, subjectsOf, type Refusal } from '../../../engine/index.ts';
import { required } from '../../../required.ts';
import type { OfType } from '../../../unions.ts';
import { hasCondition } from '../../content/find-condition.ts';
import { whyDead, type Character } from '../../model/character.ts';
import { isFighting } from '../../model/combat.ts';
import { SQUARE } from '../../model/geometry.ts';
import { flat, parts, sum } from '../../model/roll.ts';
import { isObject, kindOf, levelOf, mindOf, type Sheet } from '../../model/sheet.ts';
import { plus } from '../../model/traits.ts';
import { planRoll, unpreviewed, type Plan, type Play } from '../../rules/play/play.ts';
import type { Deciders } from '../../rules/play/topic.ts';
import { isCounted, noSuchAction, takeAction } from '../../rules/steps/actions.ts';
import { createCharacters } from '../../rules/steps/arrivals.ts';
import { closeWith } from '../../rules/steps/closing.ts';
import { giveCondition, untilTurnOf } from '../../rules/steps/give-condition.ts';
import { whyHeldFast } from '../../rules/steps/moving.ts';
import { carry } from '../../rules/steps/placing.ts';
import { areBothMapped, whyBeyondBand, whyBeyondFeet } from '../../rules/steps/reach.ts';
import { actionsLeft, hasOneAction, isDeparted, whyCannotAct } from '../../rules/totals/able.ts';
import { defenseAgainst } from '../../rules/totals/defense.ts';
import { hasTrait } from '../../rules/totals/modifiers.ts';
import { mountOf, ridersOf, steeredBy } from '../../rules/totals/mounts.ts';
import { sizeOf } from '../../rules/totals/movement.ts';
import { sideOf } from '../../rules/totals/side.ts';
import type { RidingCommand } from './commands.ts';
import type { RidingEvent } from './events.ts';
import { getDown, isUnwilling, RIDE, rideRoll, seat, throwRide, unseat } from './saddle.ts';
import { seatsFor } from './seats.ts';

type Riding = Play<RidingEvent>;

const whyTooSmall = (play: Play, rider: Character, mount: Sheet) =>
  seatsFor(sizeOf(rider.sheet), sizeOf(mount)) > 0 || play.forced
    ? undefined
    : rule`${rider} needs a mount of a larger size. The GM can set a size on its sheet.`;

function whyNoRider(play: Play, rider: Character): Refusal | undefined {
  if (isObject(rider.sheet)) return rule`${rider} cannot ride.`;
  if (mountOf(play.game, rider.id)) return rule`${rider} is mounted already. Dismount first.`;
  if (ridersOf(play.game, rider.id).length > 0) return rule`${rider} is being ridden, and so cannot ride.`;
  return isDeparted(rider) ? whyCannotAct(play.game, rider) : whyDead(rider);
}

function whyNoSeat(play: Play, rider: Character, mount: Character): Refusal | undefined {
  if (mount.id === rider.id) return rule`${rider} can ride only someone else.`;
  if (isObject(mount.sheet)) return rule`${mount} is no mount. Go aboard instead.`;
  if (mountOf(play.game, mount.id)) return rule`${mount} is riding, and so cannot be ridden.`;
  if (hasCondition(mount, 'prone')) return rule`${mount} must stand up to be ridden.`;
  if (play.isHidden(rider.id) !== play.isHidden(mount.id) && !play.context.again)
    return rule`A rider and a mount are seen together. Reveal both, or hide both.`;
  const refusal =
    whyNoRider(play, rider) ?? whyCannotAct(play.game, mount) ?? whyTooSmall(play, rider, mount.sheet);
  if (refusal) return refusal;
  const others = ridersOf(play.game, mount.id).filter(
    ({ id }) => play.isHidden(id) === play.isHidden(rider.id),
  );
  if (isUnwilling(play, rider, mount) && (others.length > 0 || kindOf(mount.sheet) === 'hero'))
    return rule`${mount} will not carry ${rider}${others.length > 0 ? ' while another side rides it' : ''}.`;
  const isFull = others.length >= seatsFor(sizeOf(rider.sheet), sizeOf(mount.sheet));
  return isFull && !play.forced ? rule`${mount} has no room for another rider.` : undefined;
}

/** A move action, or a check to save it. One that fails costs the action, so that it is tried only once. */
function planVault(play: Riding, characterId: string, quickly: boolean, vault: () => void): Refusal | Plan {
  const { combat } = play.game;
  if (!quickly || !combat || !isCounted(play, characterId))
    return takeAction(play, characterId, 'move') ?? unpreviewed(vault);
  const refusal = takeAction(play, characterId, 'free');
  if (refusal) return refusal;
  const rider = play.character(characterId);
  if (actionsLeft(combat, rider).length === 0) return noSuchAction(combat, rider, 'move');
  const roll = rideRoll(rider, 'vault', flat(RIDE.challenging));
  return {
    rolls: [roll],
    resolve() {
      if (!throwRide(play, roll).success)
        play.emit({ type: 'ActionTaken', characterId, action: 'move', straining: false });
      vault();
    },
  };
}

/** What a mind of its own adds, so that hardly anyone can take over a person by climbing on. */
const OWN_MIND = 20;

function planMastering(play: Riding, characterId: string, mount: Character): Refusal | Plan {
  const { id: mountId, sheet } = mount;
  const refusal = takeAction(play, characterId, 'move', [mountId]);
  if (refusal) return refusal;
  const against = parts(
    ['base', sideOf(play.game, mount) === 'neutral' ? RIDE.average : RIDE.challenging],
    ['level', Math.max(0, levelOf(sheet) - 10)],
    ['a-mind-of-its-own', mindOf(sheet) === 'sentient' ? OWN_MIND : 0],
  );
  const roll = rideRoll(play.character(characterId), 'master-the-beast', against, mountId);
  return {
    rolls: [roll],
    resolve() {
      if (throwRide(play, roll).success) seat(play, characterId, mountId);
      else unseat(play, characterId, 'thrown');
    },
  };
}

/** With no map to say how near two decks are, a mount is no way from one ship to another. */
function whyElsewhere(play: Play, rider: Character, mount: Character): Refusal | undefined {
  const [own, its] = [rider, mount].map(({ carrier }) =>
    carrier && !play.isHidden(carrier.id) ? carrier.id : undefined,
  );
  if (own === its || areBothMapped(play, rider.id, mount.id) || play.forced) return undefined;
  return its === undefined
    ? rule`${mount} is not aboard with ${rider}.`
    : rule`${mount} is aboard ${{ id: its }}, and ${rider} is not.`;
}

function ride(play: Riding, command: OfType<RidingCommand, 'Ride'>): Refusal | Plan {
  const { characterId, mountId, quickly = false } = command;
  const [rider, mount] = [play.character(characterId), play.character(mountId)];
  const refusal =
    whyNoSeat(play, rider, mount) ??
    whyElsewhere(play, rider, mount) ??
    whyHeldFast(play, characterId) ??
    (hasCondition(rider, 'prone') && !play.forced ? rule`${rider} must stand up first.` : undefined) ??
    whyBeyondBand(play, characterId, [mountId], 'point-blank') ??
    closeWith(play, characterId, mountId, SQUARE) ??
    whyBeyondFeet(play, characterId, [mountId], SQUARE);
  if (refusal) return refusal;
  if (isUnwilling(play, rider, mount)) return planMastering(play, characterId, mount);
  if (isFighting(play.game, mountId) && !isFighting(play.game, characterId) && !play.forced)
    return rule`${mount} is in the fight, so ${rider} must join it first.`;
  return planVault(play, characterId, quickly, () => seat(play, characterId, mountId));
}

/** E2: all who can get down do so. It is refused only if none can. */
function dismount(play: Riding, command: OfType<RidingCommand, 'Dismount'>): Refusal | Plan {
  const results = subjectsOf(command).map((characterId) => {
    const leave = () => {
      play.emit({ type: 'Dismounted', characterId });
      getDown(play, characterId);
    };
    if (!mountOf(play.game, characterId)) return rule`${{ id: characterId }} is not riding.`;
    // The GM can lift down someone who cannot move.
    return play.forced ? unpreviewed(leave) : planVault(play, characterId, command.quickly ?? false, leave);
  });
  const plans = results.filter((each): each is Plan => !isRefusal(each));
  if (plans.length === 0) return required(results[0], 'reason');
  return {
    rolls: plans.flatMap(({ rolls }) => rolls),
    resolve: () => plans.forEach((plan) => plan.resolve()),
  };
}

/** Each new mount is on its rider's side, as much in sight as they are, and just where they stood. */
function seatOnNewMounts(play: Riding, riders: Character[], sheet: Sheet): Refusal | undefined {
  if (isObject(sheet)) return rule`That is no mount. Put them aboard instead.`;
  const refusal = riders
    .map((rider) => whyNoRider(play, rider) ?? whyTooSmall(play, rider, sheet))
    .find(Boolean);
  if (refusal) return refusal;
  const kindOfRider = (rider: Character) => `${sideOf(play.game, rider)} ${play.isHidden(rider.id)}`;
  for (const kind of new Set(riders.map(kindOfRider))) {
    const alike = riders.filter((rider) => kindOfRider(rider) === kind);
    const first = required(alike[0], 'rider');
    const mounts = createCharacters(
      play,
      [{ sheet: { ...sheet, kind: 'npc', side: sideOf(play.game, first) }, count: alike.length }],
      { inSight: !play.isHidden(first.id) || undefined },
    );
    if (isRefusal(mounts)) return mounts;
    for (const [index, { id, at, carrier }] of alike.entries()) {
      const mountId = required(mounts[index], 'mount');
      if (at) play.emit({ type: 'Placed', characterId: mountId, at, why: 'arrival' });
      if (carrier) carry(play, mountId, carrier.id);
      seat(play, id, mountId);
    }
  }
  return undefined;
}

function seatRiders(play: Riding, command: OfType<RidingCommand, 'SeatRiders'>): Refusal | undefined {
  const { mountId, sheet } = command;
  const riders = subjectsOf(command).map((id) => play.character(id));
  if (sheet && mountId === undefined) return seatOnNewMounts(play, riders, sheet);
  if (sheet || mountId === undefined) return invalid`Choose a mount that is here, or a sheet for new ones.`;
  for (const rider of riders) {
    const refusal = whyNoSeat(play, rider, play.character(mountId));
    if (refusal) return refusal;
    seat(play, rider.id, mountId);
  }
  return undefined;
}

function weave(play: Riding, { characterId }: OfType<RidingCommand, 'Weave'>): Refusal | Plan {
  const [{ combat }, rider] = [play.game, play.character(characterId)];
  const mount = steeredBy(play.game, characterId);
  if (!hasTrait(rider, 'shields-mount') && !play.forced) return rule`That takes Mounted Combat.`;
  if (!mount) return rule`${rider} holds no mount's reins.`;
  if (!combat || !isFighting(play.game, characterId)) return rule`There is no need to weave outside a fight.`;
  return (
    takeAction(play, characterId, hasOneAction(combat, rider) ? 'standard' : 'full-round') ??
    planRoll(play, rideRoll(play.character(characterId), 'weave', null), ({ total }) => {
      const gain = total - sum(defenseAgainst(play.character(mount.id), { reach: 'melee' }).against);
      giveCondition(play, mount.id, {
        key: 'weaving',
        modifiers: [plus(Math.max(0, gain), 'defense')],
        ...untilTurnOf(play, characterId),
      });
    })
  );
}

export const ridingDeciders: Deciders<RidingCommand, RidingEvent> = {
  Ride: ride,
  Dismount: dismount,
  SeatRiders: seatRiders,
  Weave: weave,
};
