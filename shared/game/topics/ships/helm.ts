// Y5: sailing, tacking and ramming.
import { forbidden, rule, type Refusal } from '../../../engine/index.ts';
import { TOUCHING } from '../../content/ships/ship-rules.ts';
import { usesThisRound } from '../../model/combat.ts';
import { clock } from '../../model/game.ts';
import {
  between,
  distanceBetween,
  keptOnMap,
  pointWithin,
  SQUARE,
  toFives,
  toHundredths,
} from '../../model/geometry.ts';
import { flat, parts, type Part } from '../../model/roll.ts';
import { ownKey } from '../../model/terms.ts';
import type { Plan } from '../../rules/play/play.ts';
import { countThisRound, isCounted } from '../../rules/steps/actions.ts';
import { step } from '../../rules/steps/moving.ts';
import { whyOffMap } from '../../rules/steps/placing.ts';
import { rollOf } from '../../rules/totals/make-roll.ts';
import { arcOf, COMPASS, directionOf } from './bearings.ts';
import type { Asked } from './commands.ts';
import { firstPlayed, type ShipPlay } from './events.ts';
import { planHit } from './harm.ts';
import { canMove, canTack, commandOf, helmOf, maneuverOf, shortHanded } from './numbers.ts';
import { lieOf, whyNoAttack, whyNoOrders, whyNotAfloat } from './orders.ts';
import { headingFor, plot, turnTo, type Course, type Leg } from './sailing.ts';
import { seaState, vesselOf, type Vessel } from './state.ts';
import type { Helm, RamAngle } from './types.ts';

const [TACK, RAM] = [ownKey('tack'), ownKey('ram')];

function courseOf({ game }: ShipPlay, vessel: Vessel): Course {
  const { at = { x: 0, y: 0 }, state } = vessel;
  return { at, heading: state.heading, wind: seaState.of(game).wind, helm: helmOf(game, vessel) };
}

const sailedWith = ({ game }: ShipPlay, { turns, isIntoWind, spent, share, hasTacked }: Helm) => ({
  round: clock(game),
  turns,
  isIntoWind,
  spent,
  share,
  hasTacked,
});

function whyStill(play: ShipPlay, vessel: Vessel): Refusal | undefined {
  if (play.forced) return undefined;
  if (!canMove(vessel)) return rule`${vessel} is adrift with no rigging, and cannot move.`;
  return vessel.state.failedTacks > 0
    ? rule`${vessel} is in irons, and must tack before it can move.`
    : undefined;
}

const whyAgain = (play: ShipPlay, id: string, what: typeof TACK) =>
  isCounted(play, id) && usesThisRound(play.game.combat, id, what) > 0
    ? rule`${{ id }} can ${what} only once a round.`
    : undefined;

/** B7: decided again, a ship ends where it first did, if it can move at all. */
function steer(play: ShipPlay, characterId: string, leg: Leg): Refusal | undefined {
  const vessel = vesselOf(play, characterId);
  const course = courseOf(play, vessel);
  const { to = course.at } = leg;
  const first = firstPlayed(play, 'Steered');
  const plotted = isCounted(play, characterId) && (!first || first.sailed) ? plot(course, leg) : undefined;
  const feet = toHundredths(between(course.at, to));
  if (plotted && 'problem' in plotted && !play.context.again) {
    if (plotted.problem === 'turn') return rule`${vessel} cannot turn that far this round.`;
    return toFives(plotted.most) > 0
      ? rule`That is ${toFives(feet)} ft, and on that heading ${vessel} can go only ${toFives(plotted.most)} ft more this round.`
      : rule`${vessel} can go no further on that heading this round.`;
  }
  const helm = plotted && ('helm' in plotted ? plotted.helm : { ...course.helm, spent: course.helm.speed });
  const heading = leg.heading ?? headingFor(course, to);
  play.emit({ type: 'Steered', characterId, heading, feet, sailed: helm && sailedWith(play, helm) });
  if (feet > 0) step(play, characterId, { to });
  return undefined;
}

export function sail(play: ShipPlay, { characterId, to, heading }: Asked<'Sail'>): Refusal | undefined {
  const refusal =
    whyNoOrders(play, characterId) ??
    whyStill(play, vesselOf(play, characterId)) ??
    whyOffMap(play, to ? [to] : []);
  if (refusal) return refusal;
  if (!play.character(characterId).at && !play.context.again)
    return rule`${{ id: characterId }} is not on the map. The GM can put it there.`;
  return steer(play, characterId, { to, heading });
}

function whyNoTack(play: ShipPlay, vessel: Vessel): Refusal | undefined {
  if (!play.game.combat) return rule`Outside a fight a ship sails freely, and needs no roll to tack.`;
  if (play.forced) return undefined;
  if (vessel.ship.oared) return rule`${vessel} is rowed, and has no need to tack.`;
  if (!canMove(vessel)) return whyStill(play, vessel);
  if (!canTack(vessel)) return rule`Only an average crew or better can tack.`;
  const course = courseOf(play, vessel);
  if (vessel.at && !play.context.again) {
    if (course.wind === null) return rule`There is no wind to tack through. The GM can set one.`;
    if (!turnTo(course, course.wind))
      return rule`${vessel} cannot turn as far as the wind this round. Sail closer to ${COMPASS[course.wind] ?? ''} first.`;
  }
  return whyAgain(play, vessel.id, TACK);
}

/** How far a ship in irons goes backwards at each failure, in feet. */
const STERNWAY = 10;

export function planTack(play: ShipPlay, { characterId }: Asked<'Tack'>): Refusal | Plan {
  const refusal = whyNoOrders(play, characterId) ?? whyNoTack(play, vesselOf(play, characterId));
  if (refusal) return refusal;
  const vessel = vesselOf(play, characterId);
  const { failedTacks } = vessel.state;
  const { wind, helm, heading } = courseOf(play, vessel);
  const own: Part[] = [
    ['maneuver', maneuverOf(vessel)],
    ['command', commandOf(vessel)],
    ['into-the-wind', -1],
    ['tries', failedTacks],
    shortHanded(vessel),
  ];
  const roll = rollOf(vessel, {
    kind: 'seamanship',
    purpose: 'tack',
    basis: { parts: own, tags: ['checks', 'd20'] },
    against: flat(15),
  });
  return {
    rolls: [roll],
    resolve() {
      play.emit({ type: 'TackTried', characterId });
      countThisRound(play, characterId, TACK);
      const { success, shortfall } = play.roll(roll);
      play.emit({
        type: 'TackEnded',
        characterId,
        heading: success ? heading : (wind ?? heading),
        failedTacks: success ? 0 : failedTacks + 1,
        sailed: sailedWith(play, { ...helm, hasTacked: success }),
      });
      if (success) return;
      const [{ map }, { at }] = [play.game, vessel];
      if (map && at && wind !== null) {
        const { x, y } = directionOf(wind);
        const to = keptOnMap(map, { x: at.x - STERNWAY * x, y: at.y - STERNWAY * y });
        play.emit({ type: 'Placed', characterId, at: to, why: 'shove' });
      }
      if (shortfall >= 10)
        planHit(play, characterId, {
          track: 'rigging',
          bonus: [['strain', vessel.ship.toughness]],
          sourceId: characterId,
        }).resolve();
    },
  };
}

/** What the angle adds to the damage that the rammer takes, and to its target's. */
const ANGLES: Record<RamAngle, [number, number]> = { side: [-3, 3], bow: [3, 3], stern: [0, 0] };

/** A hull of Toughness 10 is the usual, and strikes for 12. */
const rammingBy = ({ ship }: Vessel, angle: number) =>
  parts(['ramming', 12], ['weight', ship.toughness - 10], ['angle', angle]);

/** On the map, brings a ship's bow up to another. */
function closeToRam(play: ShipPlay, { characterId, targetId, angle }: Asked<'Ram'>): Refusal | undefined {
  const [lie, theirs] = [lieOf(play, characterId), lieOf(play, targetId)];
  if (!lie || !theirs) return undefined;
  if (angle && play.context.byPlayer && !play.context.again)
    return forbidden`The map settles the angle. Only the GM can give another.`;
  if (distanceBetween(lie, theirs) > TOUCHING)
    return steer(play, characterId, { to: pointWithin(lie, theirs, SQUARE) });
  return arcOf(lie, theirs.at) === 'fore'
    ? undefined
    : steer(play, characterId, { heading: headingFor(lie, theirs.at) });
}

function angleOf(play: ShipPlay, { characterId, targetId, angle }: Asked<'Ram'>): RamAngle {
  const [lie, theirs] = [lieOf(play, characterId), lieOf(play, targetId)];
  const arc = lie && theirs && arcOf(theirs, lie.at);
  return angle ?? (arc === 'fore' ? 'bow' : arc === 'aft' ? 'stern' : 'side');
}

export function planRam(play: ShipPlay, command: Asked<'Ram'>): Refusal | Plan {
  const { characterId, targetId } = command;
  const refusal =
    whyNotAfloat(play, targetId) ??
    whyNoAttack(play, characterId, targetId) ??
    whyStill(play, vesselOf(play, characterId)) ??
    whyAgain(play, characterId, RAM) ??
    closeToRam(play, command);
  if (refusal) return refusal;
  const [rammer, target] = [vesselOf(play, characterId), vesselOf(play, targetId)];
  const angle = angleOf(play, command);
  const [own, theirs] = ANGLES[angle];
  const plans = [
    planHit(play, targetId, { track: 'hull', bonus: rammingBy(rammer, theirs), sourceId: characterId }),
    planHit(play, characterId, { track: 'hull', bonus: rammingBy(target, own), sourceId: targetId }),
  ];
  return {
    rolls: plans.flatMap(({ rolls }) => rolls),
    details: () => ({ ship: { angle } }),
    resolve() {
      const { helm, heading } = courseOf(play, rammer);
      const sailed = sailedWith(play, { ...helm, spent: Math.max(helm.spent, helm.speed) });
      play.emit({ type: 'Rammed', characterId, targetId, angle });
      countThisRound(play, characterId, RAM);
      if (isCounted(play, characterId)) play.emit({ type: 'Steered', characterId, heading, feet: 0, sailed });
      for (const plan of plans) plan.resolve();
    },
  };
}
