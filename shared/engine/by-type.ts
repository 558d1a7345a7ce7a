// The engine's part, around a game that has a function for each type of command and event.
import { freeze } from 'immer';
import { immer } from '../immer.ts';
import { isObject } from '../json.ts';
import { memoized } from '../memoized.ts';
import { required } from '../required.ts';
import { dispatch, type Handlers } from '../unions.ts';
import type { Mentions } from './messages/mentions.ts';
import { FIRST_PROBLEM } from './messages/problems.ts';
import { invalid, isRefusal, NO_SUCH_CHARACTER, type Refusal } from './messages/refusal.ts';
import { charactersIn } from './model/named-characters.ts';
import type { Decision, GameNarration, RuleSet } from './model/rule-set.ts';
import { GM, SPECTATOR } from './model/table.ts';
import type { SeatingView, Viewpoint } from './model/view-types.ts';
import { viewpointOf } from './views/viewpoint.ts';

type Asked = Parameters<RuleSet['decide']>;

const SEATING: (keyof SeatingView)[] = [
  'name',
  'origin',
  'settings',
  'seats',
  'seatRequests',
  'hidden',
  'notes',
];

/** A decider or a view that wrote to the state would leave it unlike its log, and `newGame` is every table's. */
const frozen = (game: object) => freeze(game, true);

export function evolveByType(reducers: Handlers<Mentions, object, void>, game: object, event: Mentions) {
  // Immer would take whatever a short arrow function returns for the whole new state.
  const recipe = (draft: object) => {
    dispatch(reducers, draft, event);
  };
  return frozen(immer.produce(game, recipe));
}

const schemasOf = memoized(
  ({ commands, events }: RuleSet) =>
    new Map([...commands, ...events].map((schema) => [schema.shape.type.value, schema])),
);

export function decideByType(
  rules: RuleSet,
  deciders: Record<string, (...asked: Asked) => Mentions[] | Refusal | undefined>,
  ...[game, command, input]: Asked
): Decision | Refusal {
  // A correction may have taken a character away, and a stored command may be past a limit that is tighter now.
  if (!charactersIn(rules, command).every((id) => rules.character(game, id))) return NO_SUCH_CHARACTER;
  const schemaOf = ({ type }: Mentions) => schemasOf(rules).get(type);
  const error = input.again && schemaOf(command)?.safeParse(command, FIRST_PROBLEM).error;
  if (error) return invalid`${rules.describeProblem(error)}`;

  const made = required(deciders[command.type], 'decider')(frozen(game), command, input);
  if (made && isRefusal(made)) return made;
  if (!Array.isArray(made) || !made.every(schemaOf))
    throw new Error(`decide.${command.type} must return a refusal, or a list of the game's events.`);
  // As they will be read back.
  const events = JSON.parse(JSON.stringify(made)) as Mentions[];
  const decision = { events, game: events.reduce(input.fold ?? rules.evolve, game) };
  tryOut(rules, decision, game, command, input);
  return decision;
}

const sent = new WeakSet<object>();

/** Throws if a view cannot be sent. Its pieces are mostly the state's own, and each of those is tried only once. */
function demandJson(value: unknown, depth = 2): void {
  if (isObject(value) && sent.has(value)) return;
  if (isObject(value) && depth > 0) for (const part of Object.values(value)) demandJson(part, depth - 1);
  else JSON.stringify(value);
  if (isObject(value) && Object.isFrozen(value)) sent.add(value);
}

/** Throws now for what would go wrong once the entry is stored, when it could no longer be refused. */
function tryOut(rules: RuleSet, { events, game }: Decision, ...[before, command, input]: Asked): void {
  const made = rules.characterIds(game).filter((id) => !rules.character(before, id));
  const named = charactersIn(rules, ...events);
  // G7: sight and ownership outlast an undo, so an id that came round again would inherit them.
  const stray = made.find(
    (id) => !named.includes(id) || /^[a-z](\d+)(-[\w-]+)?$/.exec(id)?.[1] !== `${input.seq}`,
  );
  if (stray !== undefined)
    throw new Error(
      `The new piece "${stray}" needs an id such as c${input.seq}, in a characterRef of its event.`,
    );

  const sight = (id: string) =>
    rules.character(game, id)?.isHero
      ? 'whole'
      : made.includes(id) || input.isHidden?.(id)
        ? 'hidden'
        : 'revealed';
  for (const viewer of [GM, SPECTATOR]) {
    const viewpoint = viewpointOf(viewer, sight, (id) => rules.character(game, id)?.name);
    const view = rules.view(game, viewpoint);
    demandJson(view);
    const taken = SEATING.find((field) => field in view);
    if (taken) throw new Error(`The view has a field called ${taken}, which the engine fills itself.`);
    rules.narrate({ command, events, changedKind: [] }, viewpoint);
  }
}

export function narrateByType(
  rules: RuleSet,
  sentences: Handlers<Mentions, Viewpoint, string | undefined>,
  ...[{ events }, viewpoint]: Parameters<RuleSet['narrate']>
) {
  const told: GameNarration = { sentences: [], characterIds: [], rolls: [] };
  for (const event of events) {
    const ids = charactersIn(rules, event);
    const isSeen = ids.every((id) => viewpoint.sight(id) !== 'hidden');
    const sentence = isSeen && dispatch(sentences, viewpoint, event);
    if (!sentence) continue;
    told.sentences.push(sentence);
    told.characterIds.push(...ids);
  }
  return told;
}
