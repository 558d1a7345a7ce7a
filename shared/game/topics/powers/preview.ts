import type { Viewpoint } from '../../../engine/index.ts';
import { oddsOf, sum } from '../../model/roll.ts';
import { THE_AREA } from '../../model/targets.ts';
import type { Play } from '../../rules/play/play.ts';
import { fallsShortAt, resilienceRoll, type Cast } from '../../rules/steps/cast.ts';
import { isOnTheBrink } from '../../rules/steps/fatigue.ts';
import { describeTime, isLongCast } from '../../rules/totals/timing.ts';
import { knownOdds } from '../../rules/wording/roll-wording.ts';
import { castOnMap } from './on-map.ts';
import { inOrder, planAim, saveDifficulty } from './plan.ts';

const difficultyOf = (cast: Cast) =>
  cast.power.save && cast.power.saveAgainst !== 'check' ? sum(saveDifficulty(cast)) : null;

export function previewCast(play: Play, cast: Cast, viewpoint: Viewpoint): CastPreview {
  const { workingRanks, ranksSpent, fatiguing, timing } = cast;
  return {
    workingRanks,
    ranksOnResilience: ranksSpent,
    saveDifficulty: difficultyOf(cast),
    takes: describeTime(timing),
    long: isLongCast(timing),
    knockout: fatiguing && isOnTheBrink(play.game, cast.caster),
    splits: Array.from({ length: fatiguing ? workingRanks + ranksSpent : 0 }, (_, ranks) =>
      splitOf(play, cast, ranks, viewpoint),
    ),
  };
}

function splitOf(
  play: Play,
  { caster, request, timing, forced, isCapped }: Cast,
  ranksOnResilience: number,
  viewpoint: Viewpoint,
): Split {
  const cast = castOnMap(play, caster.id, {
    request: { ...request, ranksOnResilience },
    timing,
    forced,
    isCapped,
  });
  const aim = planAim(
    play,
    cast,
    cast.targets.find((target) => target !== THE_AREA),
  );
  const chances = inOrder({ aims: [aim] }).map((roll) => {
    const odds = knownOdds(viewpoint, roll);
    if (odds === undefined) return NaN;
    return roll === aim.save ? 1 - (odds ?? 0) : (odds ?? 1);
  });
  const resilienceOdds = oddsOf(resilienceRoll(cast)) ?? 1;
  // P6: a failed Resilience roll stops the power only if it knocks the caster out.
  const staysAwake = isOnTheBrink(play.game, caster) ? resilienceOdds : 1;
  const isTooFar = !forced && fallsShortAt(cast) !== undefined;
  const effectOdds = isTooFar ? 0 : chances.reduce((product, chance) => product * chance, staysAwake);
  return {
    ranksOnResilience,
    resilienceOdds,
    saveDifficulty: difficultyOf(cast),
    effectOdds: Number.isNaN(effectOdds) ? null : effectOdds,
  };
}

/** One way to split a cast's ranks between the power and Resilience. */
export interface Split {
  ranksOnResilience: number;
  resilienceOdds: number;
  saveDifficulty: number | null;
  /**
   * The chance of getting past the first target's check, Defense and save, and Resilience too if failing
   * it is a knockout. Null when one of them is secret.
   */
  effectOdds: number | null;
}

export interface CastPreview {
  workingRanks: number;
  ranksOnResilience: number;
  saveDifficulty: number | null;
  takes: string;
  /** It will be in progress until it is finished. */
  long: boolean;
  /** Failing Resilience means unconsciousness. */
  knockout: boolean;
  /** Every legal split, from no ranks up. Empty for a cast that is not fatiguing. */
  splits: Split[];
}
