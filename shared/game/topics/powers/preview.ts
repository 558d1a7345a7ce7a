import type { Viewpoint } from '../../../engine/index.ts';
import { knownOdds } from '../../rules/wording/roll-wording.ts';
import type { Game } from '../../model/game.ts';
import { oddsOf, sum } from '../../model/roll.ts';
import { describeTime, isLongCast } from '../../rules/totals/timing.ts';
import { castOf, fallsShortAt, resilienceRoll, type Cast } from '../../rules/steps/cast.ts';
import { isOnTheBrink } from '../../rules/steps/fatigue.ts';
import type { CastPreview, Split } from '../../view/types.ts';
import { inOrder, planAim, saveDifficulty } from './plan.ts';

const difficultyOf = (cast: Cast) =>
  cast.power.save && cast.power.saveAgainst !== 'check' ? sum(saveDifficulty(cast)) : null;

export function previewCast(game: Game, cast: Cast, viewpoint: Viewpoint): CastPreview {
  const { workingRanks, ranksSpent, fatiguing, timing } = cast;
  return {
    workingRanks,
    ranksOnResilience: ranksSpent,
    saveDifficulty: difficultyOf(cast),
    takes: describeTime(timing),
    long: isLongCast(timing),
    knockout: fatiguing && isOnTheBrink(game, cast.caster),
    splits: Array.from({ length: fatiguing ? workingRanks + ranksSpent : 0 }, (_, ranks) =>
      splitOf(game, cast, ranks, viewpoint),
    ),
  };
}

function splitOf(
  game: Game,
  { caster, request, timing, forced }: Cast,
  ranksOnResilience: number,
  viewpoint: Viewpoint,
): Split {
  const cast = castOf(game, caster.id, { request: { ...request, ranksOnResilience }, timing, forced });
  const aim = planAim(game, cast, cast.targets[0]);
  const chances = inOrder({ aims: [aim] }).map((roll) => {
    const odds = knownOdds(viewpoint, roll);
    if (odds === undefined) return NaN;
    return roll === aim.save ? 1 - (odds ?? 0) : (odds ?? 1);
  });
  const resilienceOdds = oddsOf(resilienceRoll(cast)) ?? 1;
  // P6: a failed Resilience roll stops the power only if it knocks the caster out.
  const staysAwake = isOnTheBrink(game, caster) ? resilienceOdds : 1;
  const isTooFar = !forced && fallsShortAt(cast) !== undefined;
  const effectOdds = isTooFar ? 0 : chances.reduce((product, chance) => product * chance, staysAwake);
  return {
    ranksOnResilience,
    resilienceOdds,
    saveDifficulty: difficultyOf(cast),
    effectOdds: Number.isNaN(effectOdds) ? null : effectOdds,
  };
}
