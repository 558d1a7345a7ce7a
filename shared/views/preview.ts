import type { Chronicle } from '../history/chronicle.ts';
import { isCorrection, vet } from '../history/propose.ts';
import { resumable } from '../history/resumable.ts';
import type { Command } from '../protocol/commands.ts';
import type { GameCommand } from '../rules/commands.ts';
import { isOnTheBrink } from '../rules/damage/fatigue.ts';
import { isGameCommand } from '../rules/decide.ts';
import { oddsOf, sum } from '../rules/dice/roll.ts';
import type { HandDice } from '../rules/dice/schemas.ts';
import { forecast, hurdles } from '../rules/forecast.ts';
import type { Game } from '../rules/game.ts';
import type { Circumstances } from '../rules/play.ts';
import { planCast, resilienceRoll, saveDifficulty, type Cast } from '../rules/powers/cast.ts';
import { describeTime, isLongCast } from '../rules/powers/timing.ts';
import { isRefusal, type Refusal } from '../rules/refusal.ts';
import type { Table, Viewer } from '../table/table.ts';
import { tableLens, type Lens } from './lens.ts';
import { previewCorrection } from './notice.ts';
import { knownOdds, viewPlannedRoll } from './rolls.ts';
import type { CastPreview, Preview, RollsPreview, Split } from './types.ts';

export interface PreviewRequest<Asked = Command> {
  command: Asked;
  dice?: HandDice;
  force?: boolean;
  ahead?: boolean;
}

/** Whatever this seed rolls is thrown away. */
const REHEARSAL = { id: 'preview', at: 0, seed: 'preview' };

/** What a command would do. It is authorized and checked as the command is, and nothing is stored. */
export async function preview(
  chronicle: Chronicle,
  table: Table,
  viewer: Viewer,
  request: PreviewRequest,
): Promise<Preview | Refusal> {
  const { command, dice, force } = request;
  if (isGameCommand(command))
    return chronicle.inTurns(
      resumable((fold) => previewGameCommand(table, viewer, { ...request, command }, fold)),
    );
  const step = await chronicle.propose(table, { sender: viewer, command, dice, force, stamp: REHEARSAL });
  if (isRefusal(step)) return step;
  // The second die of a re-roll is fixed by its entry's seed, so a preview must not tell how it comes out.
  return isCorrection(command) && command.type !== 'Reroll'
    ? previewCorrection(step.entry.revisions ?? [])
    : { rolls: [] };
}

export function previewGameCommand(
  table: Table,
  viewer: Viewer,
  request: PreviewRequest<GameCommand>,
  fold?: Circumstances['fold'],
): RollsPreview | Refusal {
  const { command, dice, force, ahead } = request;
  const expected =
    vet(table, { sender: viewer, command, dice, force }) ??
    forecast(table.game, command, {
      seq: table.seq + 1,
      seed: REHEARSAL.seed,
      force,
      pass: ahead ? 'ahead' : undefined,
      fold,
    });
  if (isRefusal(expected)) return expected;
  const lens = tableLens(table, viewer);
  // A cast in progress may be aimed at someone who has since been hidden.
  const rolls = expected.rolls.filter(({ characterId }) => lens.sight(characterId) !== 'hidden');
  return {
    rolls: rolls.map((roll) => viewPlannedRoll(roll, lens)),
    cast: expected.cast && previewCast(table.game, expected.cast, lens),
    lapsing: expected.lapsing.length > 0 ? expected.lapsing.map(({ id }) => id) : undefined,
  };
}

const difficultyOf = (cast: Cast) => (cast.power.save ? sum(saveDifficulty(cast)) : null);

function previewCast(game: Game, cast: Cast, lens: Lens): CastPreview {
  const { workingRanks, ranksSpent, fatiguing, timing } = cast;
  return {
    workingRanks,
    ranksOnResilience: ranksSpent,
    saveDifficulty: difficultyOf(cast),
    takes: describeTime(timing),
    long: isLongCast(timing),
    knockout: fatiguing && isOnTheBrink(game, cast.caster),
    splits: Array.from({ length: fatiguing ? workingRanks + ranksSpent : 0 }, (_, ranks) =>
      splitOf(game, cast, ranks, lens),
    ),
  };
}

function splitOf(
  game: Game,
  { caster, order, timing, forced }: Cast,
  ranksOnResilience: number,
  lens: Lens,
): Split {
  const cast = planCast(game, caster.id, { order: { ...order, ranksOnResilience }, timing, forced });
  const chances = hurdles(game, cast, cast.targets[0] ?? {}).map((roll) => {
    const odds = knownOdds(roll, lens);
    if (odds === undefined) return NaN;
    return roll.name === 'save' ? 1 - (odds ?? 0) : (odds ?? 1);
  });
  const resilienceOdds = oddsOf(resilienceRoll(cast)) ?? 1;
  // P6: a failed Resilience roll stops the power only if it knocks the caster out.
  const staysAwake = isOnTheBrink(game, caster) ? resilienceOdds : 1;
  const effectOdds = chances.reduce((product, chance) => product * chance, staysAwake);
  return {
    ranksOnResilience,
    resilienceOdds,
    saveDifficulty: difficultyOf(cast),
    effectOdds: Number.isNaN(effectOdds) ? null : effectOdds,
  };
}
