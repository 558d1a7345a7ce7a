import { freeze } from 'immer';
import { z } from 'zod';
import { immer } from '../immer.ts';
import { own } from '../own.ts';
import { required } from '../required.ts';
import { dispatch, type Handlers, type OfType } from '../unions.ts';
import { DEFAULTS } from './defaults.ts';
import type { MessageSchema } from './messages/fields.ts';
import type { Mentions } from './messages/mentions.ts';
import { FIRST_PROBLEM } from './messages/problems.ts';
import { invalid, isRefusal, NO_SUCH_CHARACTER, type Refusal } from './messages/refusal.ts';
import { charactersIn } from './model/named-characters.ts';
import type { DecisionInput, RuleSet, WhoMay } from './model/rule-set.ts';
import type { Viewpoint } from './model/view-types.ts';
import { checkGame } from './check-game.ts';

type Required = 'name' | 'newGame' | 'view';
type Reshaped = 'commands' | 'events' | 'decide' | 'evolve' | 'narrate' | 'whoMay';

/** An event. Written so, TypeScript keeps a decider's `type: 'Dug'` as that very word. */
type Happened<Event extends Mentions> = Event & { type: Event['type'] };

/**
 * `decide`, `evolve` and `narrate` are each a function for every type of command or event, around which the engine
 * does the checking, copying and hiding. A game that does that for itself gives one function for them all.
 */
export interface GameDefinition<Game, Command extends Mentions, Event extends Mentions, View extends object>
  extends
    Pick<RuleSet<Game, Command, Event, View>, Required>,
    Partial<Omit<RuleSet<Game, Command, Event, View>, Required | Reshaped>> {
  /** What happens, or why nothing can. Every character that the command names is in the game. */
  decide:
    | {
        [Type in Command['type']]: (
          game: Game,
          command: OfType<Command, Type>,
          input: DecisionInput<Game, Event>,
        ) => Happened<Event>[] | Refusal;
      }
    | RuleSet<Game, Command, Event>['decide'];
  /** Changes a copy of the game. */
  evolve: Handlers<Event, Game, void> | RuleSet<Game, Command, Event>['evolve'];
  /** A sentence for the story, or nothing. No one is told of an event that names a character hidden from them. */
  narrate: Handlers<Event, Viewpoint, string | undefined> | RuleSet<Game, Command, Event>['narrate'];
  /** Any command that is left out is the GM's alone. */
  whoMay?: Partial<Record<Command['type'], WhoMay>>;
  /** The pieces, by id. A hero is a player's, and always in sight. Any other is hidden until it is revealed. */
  characters?(this: void, game: Game): Record<string, { name: string; isHero: boolean }>;
}

type Definition = GameDefinition<object, Mentions, Mentions, object>;
type ByType<Member extends keyof Definition> = Exclude<Definition[Member], RuleSet[Member & keyof RuleSet]>;

/** A decider or a view that wrote to the state would leave it unlike its log, and `newGame` is every table's. */
const frozen = (game: object) => freeze(game, true);

/** Makes a game for `startServer`. It throws if the definition cannot be run safely. */
export function defineGame<
  Game extends object,
  Commands extends MessageSchema<Mentions>,
  Events extends MessageSchema<Mentions>,
  View extends object,
>(
  definition: { commands: readonly Commands[]; events: readonly Events[] } & GameDefinition<
    Game,
    z.output<Commands>,
    z.output<Events>,
    View
  >,
): RuleSet<Game, z.output<Commands>, z.output<Events>, View>;
export function defineGame(definition: Pick<RuleSet, 'commands' | 'events'> & Definition): RuleSet {
  const { decide, evolve, narrate, whoMay, characters = () => ({}), ...given } = definition;
  const types = given.commands.map(({ shape }) => shape.type.value);
  const rules: RuleSet = {
    ...DEFAULTS,
    characterIds: (game) => Object.keys(characters(game)),
    character: (game, id) => own(characters(game), id),
    preview(game, command, input) {
      const decision = rules.decide(game, command, input);
      return isRefusal(decision) ? decision : { rolls: [] };
    },
    ...given,
    whoMay: Object.fromEntries(types.map((type) => [type, whoMay?.[type] ?? 'gm'])),
    decide: typeof decide === 'function' ? decide : (...asked) => decideByType(rules, decide, ...asked),
    evolve:
      typeof evolve === 'function'
        ? evolve
        : (game, event) => frozen(immer.produce(game, (draft) => dispatch(evolve, draft, event))),
    narrate: typeof narrate === 'function' ? narrate : (...asked) => narrateByType(rules, narrate, ...asked),
  };
  checkGame(rules);
  return rules;
}

function decideByType(
  rules: RuleSet,
  deciders: ByType<'decide'>,
  ...[game, command, input]: Parameters<RuleSet['decide']>
) {
  // A correction may have taken a character away, and a stored command may be past a limit that is tighter now.
  if (!charactersIn(rules, command).every((id) => rules.character(game, id))) return NO_SUCH_CHARACTER;
  const schema = rules.commands.find(({ shape }) => shape.type.value === command.type);
  const error = input.again && schema?.safeParse(command, FIRST_PROBLEM).error;
  if (error) return invalid`${rules.describeProblem(error)}`;
  const events = required(deciders[command.type], 'decider')(frozen(game), command, input);
  return isRefusal(events) ? events : { events, game: events.reduce(input.fold ?? rules.evolve, game) };
}

function narrateByType(
  rules: RuleSet,
  sentences: ByType<'narrate'>,
  ...[{ events }, viewpoint]: Parameters<RuleSet['narrate']>
) {
  const told = events.flatMap((event) => {
    const ids = charactersIn(rules, event);
    const isSeen = ids.every((id) => viewpoint.sight(id) !== 'hidden');
    const sentence = isSeen && dispatch(sentences, viewpoint, event);
    return sentence ? { sentence, ids } : [];
  });
  return {
    sentences: told.map(({ sentence }) => sentence),
    characterIds: told.flatMap(({ ids }) => ids),
    rolls: [],
  };
}
