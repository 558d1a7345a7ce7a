import { z } from 'zod';
import {
  EntryDice,
  FIRST_PROBLEM,
  invalid,
  isRefusal,
  NO_SUCH_CHARACTER,
  type Decision,
  type DecisionInput,
  type Refusal,
} from '../engine/index.ts';
import { immer } from '../immer.ts';
import { memoized } from '../memoized.ts';
import { own } from '../own.ts';
import { dispatch } from '../unions.ts';
import { whyUncontrolled, withoutNumbers } from './control.ts';
import type { Game } from './model/game.ts';
import { byKey, firstAnswer } from './rules/play/hooks.ts';
import { Play, type Plan } from './rules/play/play.ts';
import type { Deciders } from './rules/play/topic.ts';
import { keepAlwaysOn } from './rules/steps/always-on.ts';
import { settle } from './rules/steps/cascades.ts';
import { isBehind, keepClock, resumeClock } from './rules/steps/clock.ts';
import { describeProblem } from './rules/wording/field-names.ts';
import {
  charactersIn,
  COMMAND_SCHEMAS,
  gameCommand,
  gather,
  HOOKS,
  TOPICS,
  type GameCommand,
  type GameEvent,
} from './topics/index.ts';

/** Raise it when a command may be decided differently. A test fails until you do. */
export const RULES_VERSION = 5;

export type DecisionContext = DecisionInput<Game, GameEvent>;

const DECIDERS = gather<Deciders<GameCommand, GameEvent>>(({ deciders }) => deciders);
type Reducer = (draft: Game, event: GameEvent) => void;

/** For each event, its own reducer and then those of the topics that follow it. */
const REDUCERS = byKey([
  ...TOPICS.map(({ reducers }) => reducers),
  ...TOPICS.map(({ follows }) => follows),
]) as Map<string, Reducer[]>;

/** The game after one event. It never decides or rolls (G5). */
export function evolve(game: Game, event: GameEvent): Game {
  const reducers = REDUCERS.get(event.type);
  if (!reducers) return game;
  return immer.produce(game, (draft: Game) => reducers.forEach((reducer) => reducer(draft, event)));
}

export const playOf = (game: Game, context: DecisionContext) =>
  new Play<GameEvent>(game, context as Play['context'], context.fold ?? evolve, HOOKS);

/** Checks a command, and plans its rolls. No die is thrown. */
export function planOf(play: Play<GameEvent>, command: GameCommand): Refusal | Plan | undefined {
  // One whom a correction has taken away already must not cost the table the scene's end.
  const needed = command.type === 'EndScene' ? [] : charactersIn(command);
  if (needed.some((id) => !own(play.game.characters, id))) return NO_SUCH_CHARACTER;
  keepAlwaysOn(play, needed);
  for (const prepare of HOOKS.prepare ?? []) prepare(play, needed);
  const plan =
    whyUncontrolled(play.game, command) ??
    firstAnswer(HOOKS.whyNot, play, command) ??
    dispatch<GameCommand, Play<GameEvent>, Refusal | Plan | undefined>(DECIDERS, play, command);
  if (!plan) return undefined;
  if (isRefusal(plan)) return withoutNumbers(play.game, command, plan);
  for (const roll of plan.rolls) {
    const refusal = firstAnswer(HOOKS.whyNoRoll, play, roll);
    if (refusal) return refusal;
  }
  return plan;
}

const SCHEMAS = new Map(COMMAND_SCHEMAS.map((schema) => [schema.shape.type.value, schema]));
const compiled = memoized((schema: z.ZodType) => z.compile(schema));

/** A stored command may be past a limit that has been tightened since. */
function whyOutdated(command: GameCommand): Refusal | undefined {
  const schema = SCHEMAS.get(command.type);
  const { error } = (schema ? compiled(schema) : gameCommand).safeParse(command, FIRST_PROBLEM);
  return error && invalid`${describeProblem(error)}`;
}

export function decide(
  game: Game,
  command: GameCommand,
  context: DecisionContext,
): Decision<Game, GameEvent> | Refusal {
  const { again } = context;
  const dice = new EntryDice(context);
  let play = playOf(game, context);
  if (again) play.rolling(dice, () => resumeClock(play, command));
  const resumed = again && play.copy();

  const plan = (again && whyOutdated(command)) ?? planOf(play, command);
  const refused = plan && isRefusal(plan) ? plan : undefined;
  if (refused) {
    // A round that it started is not lost with it, nor a die that the clock threw on the way to it.
    if (!resumed || !(isBehind(resumed) || resumed.events.some(({ type }) => type === 'DieRolled')))
      return refused;
    play = resumed;
  }
  play.rolling(dice, () => {
    if (plan && !isRefusal(plan)) plan.resolve();
    settle(play);
    keepClock(play);
  });
  const { events, unhonoured } = play;
  return unhonoured ?? (refused ? { events, game: play.game, refused } : { events, game: play.game });
}
