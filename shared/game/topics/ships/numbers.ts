// Y1 to Y5: a ship's numbers, as its crew, its captain and its marks leave them.
import {
  BEST_QUALITY,
  COMMAND_LEVELS,
  GUNS,
  MARK_RULES,
  reloadRounds,
  WORST_QUALITY,
} from '../../content/ships/ship-rules.ts';
import { loadOf } from '../../model/carrying.ts';
import { clock, type Game } from '../../model/game.ts';
import { parts, type Part } from '../../model/roll.ts';
import { kindOf, levelOf } from '../../model/sheet.ts';
import type { Arc, Track } from '../../model/ship.ts';
import { ownKey } from '../../model/terms.ts';
import { canAct } from '../../rules/totals/able.ts';
import { partsOf, type Basis } from '../../rules/totals/basis.ts';
import { hasTrait } from '../../rules/totals/modifiers.ts';
import type { Vessel } from './state.ts';
import type { Helm, Sailed } from './types.ts';

/** The conditions that those aboard, or an enemy's captain, can give a ship. */
export const [ROUSED, GUNS_LAID, PUMPING, OUTWITTED] = [
  ownKey('roused'),
  ownKey('well-aimed'),
  ownKey('pumping'),
  ownKey('outwitted'),
];

export const has = ({ conditions }: Vessel, key: string) => conditions.some((each) => each.key === key);

export const commandOf = ({ captain }: Vessel) =>
  captain ? COMMAND_LEVELS.filter((level) => level <= levelOf(captain.sheet)).length : 0;

export const crewOf = ({ ship, state }: Vessel) => Math.max(0, ship.crew - state.crewLost);

const hasLost = ({ ship, state }: Vessel, percent: number) => 100 * state.crewLost >= percent * ship.crew;

export const hasCrew = (vessel: Vessel) => !hasLost(vessel, 90);

/** Losses may put it below the worst, and such a crew cannot work the guns. */
function trueQualityOf(vessel: Vessel, isRoused = has(vessel, ROUSED)): number {
  const losses = Number(hasLost(vessel, 25)) + Number(hasLost(vessel, 50));
  return Math.min(BEST_QUALITY, vessel.ship.quality - losses + Number(isRoused));
}

export const qualityOf = (vessel: Vessel) => Math.max(WORST_QUALITY, trueQualityOf(vessel));

const canWorkGuns = (vessel: Vessel) => hasCrew(vessel) && trueQualityOf(vessel) >= WORST_QUALITY;

export const shortHanded = (vessel: Vessel): Part => ['short-handed', hasLost(vessel, 50) ? -2 : 0];

/** What the crew and the captain add to whatever the crew does. */
export const crewParts = (vessel: Vessel): Part[] => [
  ['crew-quality', qualityOf(vessel)],
  ['command', commandOf(vessel)],
  shortHanded(vessel),
];

export const defenseOf = (vessel: Vessel) =>
  partsOf(vessel, {
    parts: [
      ['base', 5],
      ['crew-quality', qualityOf(vessel)],
      ['command', has(vessel, OUTWITTED) ? 0 : commandOf(vessel)],
    ],
    tags: ['defense'],
  });

const costsOfMarks = ({ state }: Vessel, track: Track, what: 'toughness' | 'maneuver') =>
  (['wounded', 'disabled', 'dying'] as const).map(
    (mark) => state[track][mark] * (MARK_RULES[track][mark][what] ?? 0),
  );

export const toughnessBasis = (vessel: Vessel, track: Track): Basis => ({
  parts: parts(
    ['toughness', vessel.ship.toughness],
    [`damaged-${track}`, -costsOfMarks(vessel, track, 'toughness').reduce((total, each) => total + each)],
  ),
  tags: ['toughness', 'saves', 'd20'],
});

export const canMove = (vessel: Vessel) => !vessel.dead && !vessel.state.isDismasted && hasCrew(vessel);

export function maneuverOf(vessel: Vessel): number {
  const worst = (track: Track) => Math.max(...costsOfMarks(vessel, track, 'maneuver'));
  return canMove(vessel)
    ? Math.max(1, vessel.ship.maneuver + qualityOf(vessel) - worst('hull') - worst('rigging'))
    : 0;
}

/** Any crew may try again, or one that had fallen below average would lie in irons for good. */
export const canTack = (vessel: Vessel) =>
  canMove(vessel) && !vessel.ship.oared && (qualityOf(vessel) >= 0 || vessel.state.failedTacks > 0);

const NOT_YET: Sailed = { turns: 0, isIntoWind: false, spent: 0, share: 1, hasTacked: false };

export function helmOf(game: Game, vessel: Vessel): Helm {
  const { ship, state } = vessel;
  const { round, ...sailed } = state.sailed?.round === clock(game) ? state.sailed : { ...NOT_YET, round: 0 };
  const isFree = canMove(vessel) && state.failedTacks === 0;
  return {
    ...sailed,
    speed: isFree ? ship.speed : 0,
    maneuver: isFree ? maneuverOf(vessel) : 0,
    isOared: ship.oared ?? false,
  };
}

/** An arc's guns. `count` is how many are whole, and have the hands to work them. */
export function gunsOf(vessel: Vessel, arc: Arc) {
  const battery = vessel.ship.guns?.[arc === 'fore' || arc === 'aft' ? arc : 'broadside'];
  if (!battery) return undefined;
  const { damage, hands, increment } = GUNS[battery.type];
  const manned = canWorkGuns(vessel) && !vessel.dead ? Math.floor(crewOf(vessel) / hands) : 0;
  const count = Math.max(0, Math.min(battery.count - (vessel.state.gunsLost[arc] ?? 0), manned));
  return { count, of: battery.count, type: battery.type, damage, increment };
}

export const volleyBasis = (vessel: Vessel, count: number): Basis => ({
  parts: [['guns', Math.floor(count / 2)], ...crewParts(vessel)],
  tags: ['attack', 'ranged-attack', 'd20'],
});

/** Y4: rounds are counted only in a fight. */
export const reloadsIn = (game: Game, { state }: Vessel, arc: Arc) =>
  game.combat ? Math.max(0, (state.loadedAt[arc] ?? 0) - clock(game)) : 0;

const SPEECHES_TO_RELOAD = 3;

export function roundsToReload(game: Game, vessel: Vessel): number {
  const isRoused = has(vessel, ROUSED) && vessel.state.speeches >= SPEECHES_TO_RELOAD;
  const heroes = loadOf(game, vessel.id).filter(
    (each) => kindOf(each.sheet) === 'hero' && canAct(game, each),
  );
  const isDrilled = [vessel, ...heroes].some((each) => hasTrait(each, 'reloads-fast'));
  return reloadRounds(trueQualityOf(vessel, isRoused)) - (isDrilled ? 2 : 0);
}
