import { ifSeen, isRefusal, subjectsOf, type Refusal, type Viewpoint } from '../engine/index.ts';
import { own } from '../own.ts';
import { planOf, playOf, type DecisionContext } from './decide.ts';
import type { Game } from './model/game.ts';
import { toFives } from './model/geometry.ts';
import { sum, type Roll } from './model/roll.ts';
import { unpayable } from './rules/steps/upkeep.ts';
import { rollLabel } from './rules/wording/labels.ts';
import { addends, againstText, dieText, knownDifficulty, knownOdds } from './rules/wording/roll-wording.ts';
import type { NarrationContext } from './rules/wording/story.ts';
import type { GameCommand } from './topics/index.ts';
import { LABELS, narrationContextOf } from './view/narration.ts';
import type { PlannedRoll, RollsPreview } from './view/types.ts';

export interface Forecast {
  rolls: (Roll & { label: string })[];
}

function planned(game: Game, command: GameCommand, context: DecisionContext) {
  const play = playOf(game, context);
  const plan = planOf(play, command);
  return plan && isRefusal(plan) ? plan : { plan, game: play.game, events: play.events };
}

/** The rolls that a command is about to make, or why it would be refused. */
export function forecast(game: Game, command: GameCommand, context: DecisionContext): Forecast | Refusal {
  const result = planned(game, command, context);
  if (isRefusal(result)) return result;
  return { rolls: (result.plan?.rolls ?? []).map((roll) => ({ ...roll, label: rollLabel(LABELS, roll) })) };
}

function viewPlannedRoll(context: NarrationContext, roll: Roll): PlannedRoll {
  const { name } = roll;
  // What an NPC's roll must beat may rest on its own ranks, unless it comes from someone else.
  const isOwnAffair =
    context.sight(roll.characterId) !== 'whole' && roll.sourceId === undefined && roll.against;
  const difficulty = isOwnAffair ? undefined : knownDifficulty(context, roll);
  const outward = {
    name,
    roller: roll.characterId,
    target: ifSeen(context, roll.targetId),
    label: rollLabel(context.labels, roll),
    difficulty,
  };
  if (context.sight(roll.characterId) !== 'whole') return outward;
  const bonus = sum(roll.bonus);
  return {
    ...outward,
    bonus,
    odds: knownOdds(context, roll),
    needs:
      typeof difficulty === 'number' && name !== 'percentile' && !roll.take ? difficulty - bonus : undefined,
    text: `${dieText(roll)}${roll.take ? ` ${roll.take}` : ''}${addends(context, roll.bonus)}${againstText(context, roll)}`,
  };
}

/** A command's plan, as one viewer may see it. The plan is not resolved, so nothing that a die or a secret decides can show. */
export function previewPlan(
  before: Game,
  command: GameCommand,
  input: DecisionContext,
  viewpoint: Viewpoint,
): RollsPreview | Refusal {
  const result = planned(before, command, input);
  if (isRefusal(result)) return result;
  const { plan, game, events } = result;
  const context = narrationContextOf(viewpoint);
  // A cast in progress may be aimed at someone who has since been hidden.
  const rolls = (plan?.rolls ?? []).filter(({ characterId }) => context.sight(characterId) !== 'hidden');
  const lapsing = subjectsOf(command)
    .filter(
      (id) =>
        own(game.characters, id) &&
        viewpoint.sight(id) === 'whole' &&
        game.combat?.taken !== before.combat?.taken,
    )
    .flatMap((id) => unpayable(game, id))
    .flatMap(({ id }) => (plan?.keepsUp?.some((kept) => kept.id === id) ? [] : id));
  const moves = events.find((event) => event.type === 'Moved');
  return {
    rolls: rolls.map((roll) => viewPlannedRoll(context, roll)),
    lapsing: lapsing.length > 0 ? lapsing : undefined,
    strains: events.some((event) => event.type === 'ActionTaken' && event.straining) || undefined,
    moves: moves && toFives(moves.feet),
    area: plan?.area,
    ...plan?.details?.(viewpoint),
  };
}
