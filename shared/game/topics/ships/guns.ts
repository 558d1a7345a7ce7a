// Y2, Y4: a volley.
import { forbidden, invalid, isRefusal, rule, type Refusal } from '../../../engine/index.ts';
import { counted } from '../../../english.ts';
import { clock } from '../../model/game.ts';
import { parts, type Part } from '../../model/roll.ts';
import type { Arc, Track } from '../../model/ship.ts';
import type { Plan } from '../../rules/play/play.ts';
import { missChanceOf, passesThrough } from '../../rules/steps/attack.ts';
import { takeBlow } from '../../rules/steps/harm.ts';
import { distanceFor, mappedToken, unlessPlayed, whyMeasured } from '../../rules/steps/reach.ts';
import { withImpliedConditions } from '../../rules/totals/able.ts';
import { defenseAgainst } from '../../rules/totals/defense.ts';
import { rollOf } from '../../rules/totals/make-roll.ts';
import { isFoe } from '../../rules/totals/side.ts';
import { arcOf, isRaking } from './bearings.ts';
import type { Asked } from './commands.ts';
import { firstPlayed, type ShipPlay } from './events.ts';
import { planHit } from './harm.ts';
import { defenseOf, gunsOf, reloadsIn, roundsToReload, volleyBasis } from './numbers.ts';
import { lieOf, whyNoAttack, whyNotAfloat } from './orders.ts';
import { isShip, vesselOf, type Vessel } from './state.ts';

type FireGuns = Asked<'FireGuns'>;

const MOST_INCREMENTS = 10;

/** Y5: the arc, the range and the raking. B7: decided again, the same guns fire wherever the target now is. */
function aimOf(
  play: ShipPlay,
  command: FireGuns,
): Refusal | { arc: Arc; distance?: number; raking?: boolean } {
  const { characterId, targetId, arc, raking } = command;
  const [lie, target, theirs] = [
    lieOf(play, characterId),
    mappedToken(play, targetId),
    lieOf(play, targetId),
  ];
  const distance = distanceFor(play, characterId, targetId, command.distance);
  const { byPlayer, again } = play.context;
  const first = firstPlayed(play, 'GunsFired');
  const played = first?.targetId === targetId ? first.arc : undefined;
  if (!lie || !target) {
    const named = arc ?? played;
    return named
      ? { arc: named, distance, raking }
      : invalid`Say which guns fire: fore, aft, port or starboard.`;
  }
  const refusal = whyMeasured(play, true, command.distance);
  if (refusal) return refusal;
  if (raking !== undefined && byPlayer && !again)
    return forbidden`The map settles whether a shot rakes. Only the GM can say otherwise.`;
  const bearing = arcOf(lie, target.at);
  if (arc && arc !== bearing && !play.forced && !again)
    return rule`The ${arc} guns do not bear. ${{ id: targetId }} is in the ${bearing} arc.`;
  return {
    arc: arc ?? played ?? bearing,
    distance,
    raking: (byPlayer ? undefined : raking) ?? (theirs && isRaking(lie.at, theirs)),
  };
}

function whyNotReady(play: ShipPlay, vessel: Vessel, arc: Arc, count: number): Refusal | undefined {
  if (count === 0) return rule`The ${arc} guns of ${vessel} are wrecked, or have no crew fit to work them.`;
  const rounds = play.forced ? 0 : reloadsIn(play.game, vessel, arc);
  return rounds > 0
    ? rule`The ${arc} guns of ${vessel} need ${counted(rounds, 'more round')} to reload.`
    : undefined;
}

/** With no rigging to hit, a shot goes to the hull. */
const trackHit = ({ ship, state }: Vessel, aim: Track = 'hull') =>
  ship.oared || state.isDismasted ? 'hull' : aim;

export function planVolley(play: ShipPlay, command: FireGuns): Refusal | Plan {
  const { characterId, targetId } = command;
  const isAtShip = isShip(play.game, targetId);
  const aim =
    (isAtShip ? whyNotAfloat(play, targetId) : undefined) ??
    whyNoAttack(play, characterId, targetId) ??
    aimOf(play, command);
  if (isRefusal(aim)) return aim;
  const { arc, distance = 0 } = aim;
  const vessel = vesselOf(play, characterId);
  const guns = gunsOf(vessel, arc);
  if (!guns) return rule`${vessel} has no ${arc} guns.`;
  const furthest = MOST_INCREMENTS * guns.increment;
  const refusal =
    whyNotReady(play, vessel, arc, guns.count) ??
    (distance > furthest && !play.forced
      ? unlessPlayed(
          play,
          distance,
          furthest,
          rule`${{ id: targetId }} is ${distance} ft away, and those guns reach only ${furthest} ft.`,
        )
      : undefined);
  if (refusal) return refusal;

  const { game } = play;
  const ship = isAtShip ? vesselOf(play, targetId) : undefined;
  const target = withImpliedConditions(game, play.character(targetId));
  const attack = rollOf(vessel, {
    kind: 'attack',
    basis: volleyBasis(vessel, guns.count),
    bonus: [['range', -2 * Math.floor(distance / guns.increment)]],
    against: ship
      ? defenseOf(ship)
      : defenseAgainst(target, { reach: 'ranged', attackerId: characterId }).against,
    targetId,
    sourceId: targetId,
  });
  const missChance = missChanceOf(vessel, target, 'ranged', []);
  const [track, raking] = [ship && trackHit(ship, command.aim), (ship && aim.raking) || undefined];
  const isCannon = guns.type !== 'swivel';

  function land(margin: number): void {
    const shot = guns?.damage ?? 0;
    const bonus = parts(
      [isCannon ? 'cannon' : 'swivel', shot],
      ['margin', isCannon ? Math.max(0, Math.floor(margin / 2)) : 0],
    );
    const guard: Part[] = [
      ['raked', raking ? -2 : 0],
      ['rigging', track === 'rigging' && isCannon ? 10 : 0],
    ];
    if (track) planHit(play, targetId, { track, bonus, guard, shot, sourceId: characterId }).resolve();
    else if (!passesThrough(play, characterId, targetId))
      takeBlow(play, targetId, {
        lethal: true,
        bonus,
        sourceId: characterId,
        isEnemys: isFoe(game, vessel),
        weapon: 'plain',
      });
  }

  return {
    rolls: missChance ? [attack, missChance] : [attack],
    details: () => ({ ship: { ...aim, raking } }),
    resolve() {
      const loadedAt = clock(game) + roundsToReload(game, vessel);
      play.emit({ type: 'GunsFired', characterId, targetId, arc, aim: track, raking, loadedAt });
      const { success, shortfall } = play.roll(attack);
      if (success && (!missChance || play.roll(missChance).success)) land(-shortfall);
      else play.emit({ type: 'Missed', characterId, targetId, isAstray: success || undefined });
    },
  };
}
