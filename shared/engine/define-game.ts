import { z } from 'zod';
import { own } from '../own.ts';
import type { Handlers, OfType } from '../unions.ts';
import { decideByType, evolveByType, narrateByType } from './by-type.ts';
import { DEFAULTS } from './defaults.ts';
import type { MessageSchema } from './messages/fields.ts';
import type { Mentions } from './messages/mentions.ts';
import { isRefusal, type Refusal } from './messages/refusal.ts';
import { withoutLimits } from './messages/stored-fields.ts';
import type { DecisionInput, RuleSet, WhoMay } from './model/rule-set.ts';
import type { Viewpoint } from './model/view-types.ts';
import { checkGame } from './check-game.ts';

type Needed = 'name' | 'newGame' | 'view';
type Reshaped = 'commands' | 'events' | 'decide' | 'evolve' | 'narrate' | 'whoMay';

/** An event. Written so, TypeScript keeps a decider's `type: 'Dug'` as that very word. */
type Happened<Event extends Mentions> = Event & { type: Event['type'] };

/**
 * `decide`, `evolve` and `narrate` are each a function for every type of command or event, around which the engine
 * does the checking, copying and hiding. A game that does that for itself gives one function for them all.
 */
export interface GameDefinition<Game, Command extends Mentions, Event extends Mentions, View extends object>
  extends
    Pick<RuleSet<Game, Command, Event, View>, Needed>,
    Partial<Omit<RuleSet<Game, Command, Event, View>, Needed | Reshaped>> {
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
  checkGame(definition);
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
    // G10: a limit that is tightened later must not make a stored event unreadable.
    events:
      typeof evolve === 'function'
        ? given.events
        : (given.events.map(withoutLimits) as MessageSchema<Mentions>[]),
    whoMay: Object.fromEntries(types.map((type) => [type, whoMay?.[type] ?? 'gm'])),
    decide: typeof decide === 'function' ? decide : (...asked) => decideByType(rules, decide, ...asked),
    evolve: typeof evolve === 'function' ? evolve : (...asked) => evolveByType(evolve, ...asked),
    narrate: typeof narrate === 'function' ? narrate : (...asked) => narrateByType(rules, narrate, ...asked),
  };
  return rules;
}
