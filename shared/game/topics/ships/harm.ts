// Y3: a ship's save, and all that a mark brings with it.
import { deriveDie } from '../../../engine/index.ts';
import { LEAKS, MARK_RULES, type MarkRules, type ShipMark } from '../../content/ships/ship-rules.ts';
import type { Blow } from '../../model/blow.ts';
import { carriedBy, loadOf } from '../../model/carrying.ts';
import { flat, isNatural20, parts, type Part, type Roll } from '../../model/roll.ts';
import type { Track } from '../../model/ship.ts';
import { placeMark } from '../../model/tracks.ts';
import { planRoll, type Plan } from '../../rules/play/play.ts';
import { face } from '../../rules/steps/deal-outcome.ts';
import { setDown } from '../../rules/steps/placing.ts';
import { mappedToken } from '../../rules/steps/reach.ts';
import { rollOf } from '../../rules/totals/make-roll.ts';
import { arcOf, isSide } from './bearings.ts';
import type { ShipPlay } from './events.ts';
import { crewOf, crewParts, has, hasCrew, PUMPING, toughnessBasis } from './numbers.ts';
import { lieOf } from './orders.ts';
import { stateOf, stationOf, vesselOf } from './state.ts';

export interface Hit extends Pick<Blow, 'bonus' | 'sourceId'> {
  track: Track;
  /** What the ship adds to its save. */
  guard?: Part[];
  /** The damage of the gun that dealt it, which is what endangers those aboard. */
  shot?: number;
}

export function planHit(play: ShipPlay, id: string, hit: Hit): Plan {
  const vessel = vesselOf(play, id);
  const { track, bonus, guard, sourceId } = hit;
  const against = parts(['base', 10], ...bonus);
  const save = rollOf(vessel, {
    kind: 'toughness',
    basis: toughnessBasis(vessel, track),
    bonus: guard,
    against,
    sourceId,
  });
  return planSave(play, save, hit);
}

/** With no `hit` it is the leak's doing, which costs no hands or guns and endangers no one. */
const planSave = (play: ShipPlay, save: Roll, hit?: Hit) =>
  planRoll(play, save, (result) => {
    if (result.success) return;
    const level = isNatural20(result) ? 1 : Math.min(4, 1 + Math.floor(result.shortfall / 5));
    takeMark(play, save.characterId, level, hit);
  });

export function takeOnWater(play: ShipPlay, id: string): void {
  const vessel = vesselOf(play, id);
  if (!vessel.state.leak || vessel.dead) return;
  const save = rollOf(vessel, {
    kind: 'toughness',
    purpose: 'stay-afloat',
    basis: toughnessBasis(vessel, 'hull'),
    bonus: [[PUMPING, has(vessel, PUMPING) ? 2 : 0]],
    against: [[`${vessel.state.leak}-leak`, LEAKS[vessel.state.leak].save]],
  });
  play.endConditions(id, ({ key }) => key === PUMPING, 'used');
  planSave(play, save).resolve();
}

function takeMark(play: ShipPlay, characterId: string, level: number, hit?: Hit): void {
  const track = hit?.track ?? 'hull';
  const state = stateOf(play.game, characterId);
  const mark = (placeMark(state[track], level, true)?.mark ?? 'dead') as ShipMark;
  const { crew, guns, leak, will, danger } = MARK_RULES[track][mark];
  play.emit({ type: 'ShipMarked', characterId, track, mark });
  if (leak && leak !== state.leak && state.leak !== 'major')
    play.emit({ type: 'LeakChanged', characterId, leak });
  if (hit && crew)
    loseCrew(play, characterId, Math.ceil((vesselOf(play, characterId).ship.crew * crew) / 100));
  if (hit && guns) loseGuns(play, characterId, guns, hit.sourceId);
  if (will) testMorale(play, characterId, will);
  if (hit && danger) endanger(play, characterId, danger, hit);
  if (play.character(characterId).dead)
    for (const { id } of carriedBy(play.game, characterId)) setDown(play, id);
}

export function loseCrew(play: ShipPlay, characterId: string, most: number, minionId?: string): void {
  const hands = Math.min(most, crewOf(vesselOf(play, characterId)));
  if (hands > 0) play.emit({ type: 'CrewLost', characterId, hands, minionId });
}

/** They go from the side that faces the enemy, or else from the side that has more. */
function loseGuns(play: ShipPlay, characterId: string, percent: number, sourceId = ''): void {
  const { ship, state } = vesselOf(play, characterId);
  const all = ship.guns?.broadside?.count ?? 0;
  const { port = 0, starboard = 0 } = state.gunsLost;
  const [lie, from] = [lieOf(play, characterId), mappedToken(play, sourceId)];
  const facing = lie && from && arcOf(lie, from.at);
  const arc = facing && isSide(facing) ? facing : starboard < port ? 'starboard' : 'port';
  const count = Math.min(Math.ceil((all * percent) / 100), all - (state.gunsLost[arc] ?? 0));
  if (count > 0) play.emit({ type: 'GunsLost', characterId, arc, count });
}

function testMorale(play: ShipPlay, characterId: string, difficulty: number): void {
  const vessel = vesselOf(play, characterId);
  if (vessel.state.hasStruck) return;
  const save = rollOf(vessel, {
    kind: 'will',
    purpose: 'keep-fighting',
    basis: { parts: crewParts(vessel), tags: ['will', 'saves', 'd20'] },
    against: flat(difficulty),
  });
  if (!hasCrew(vessel) || !play.roll(save).success)
    play.emit({ type: 'MoraleChanged', characterId, hasStruck: true });
}

const SPLINTERS = {
  save: { kind: 'reflex', difficulty: 15 },
  damage: { bonus: 2, lethal: true, label: 'splinters' },
} as const;

const shotOf = (bonus: number) =>
  ({
    save: { kind: 'reflex', difficulty: 10 + bonus, halves: true },
    damage: { bonus, lethal: true },
  }) as const;

/** Minions are crew, and are counted among its losses. */
function endanger(
  play: ShipPlay,
  shipId: string,
  danger: NonNullable<MarkRules['danger']>,
  { shot, sourceId }: Hit,
): void {
  const exposed = loadOf(play.game, shipId).flatMap(({ id, sheet, dead }) =>
    !dead && !sheet.minion && danger.at.includes(stationOf(play.game, id)) ? id : [],
  );
  // Each draws a lot of their own, so a correction that adds someone changes nothing between the rest. G7: the hidden draw none.
  const lotOf = (id: string) => deriveDie(play.context.seed, `lot:${id}`, 1_000_000);
  const victims = danger.isOne
    ? exposed
        .filter((id) => !play.isHidden(id))
        .sort((one, other) => lotOf(one) - lotOf(other))
        .slice(0, 1)
    : exposed;
  const threat = danger.isSplinters || shot === undefined ? SPLINTERS : shotOf(shot);
  for (const id of victims) face(play, id, threat, { sourceId });
}
