import type { Mentions, Narration, RollView, Viewpoint } from '../../../engine/index.ts';
import type { Handlers, OfType } from '../../../unions.ts';
import type { RollEvent } from '../../model/events/roll-events.ts';
import type { Labels } from './labels.ts';
import type { Result } from './outcome.ts';
import type { Choice } from './phrases.ts';

/**
 * G7: what anyone but the GM is told of each event, when it is an NPC's. A hero's events are told whole.
 * `public` and `secret` are all or nothing. Otherwise only the fields listed are told: `revealed` of a revealed NPC,
 * and `hidden` of a hidden one who acts on someone in sight. With `only`, any other event of the type is secret.
 * So is one of a type that is not listed.
 */
export type Disclosure<Event extends { type: string }> = {
  [Type in Event['type']]?:
    | 'public'
    | 'secret'
    | {
        revealed: Fields<OfType<Event, Type>>;
        hidden?: Fields<OfType<Event, Type>>;
        only?: (event: OfType<Event, Type>) => boolean;
      };
};
type Fields<Event> = readonly (keyof Event)[];

/** An NPC is seen to do it, and no more. */
export const BARE_FACT = { revealed: [] } as const;

type AlwaysTold<Rule> = Rule extends { hidden: readonly (infer Field)[] }
  ? Field
  : Rule extends { revealed: readonly (infer Field)[] }
    ? Field
    : PropertyKey;

/** An event as some viewer is told it. A field that any viewer may be denied is optional, so wording must allow for that. */
export type Told<Event, Rules> = Event extends { type: infer Type extends keyof Rules }
  ? Pick<Event, Extract<keyof Event, 'type' | 'characterId' | 'characterIds' | AlwaysTold<Rules[Type]>>> &
      Partial<Event>
  : Event;

/** All that wording may consult besides the event. */
export interface NarrationContext extends Viewpoint {
  labels: Labels;
}

/** A sentence for each event, or nothing for one that the story can do without. */
export type Sentences<Event extends { type: string }, Rules = object> = Handlers<
  Told<Event, Rules> & { type: Event['type'] },
  NarrationContext,
  string | undefined
>;

/** A die, with as much as every viewer is told of it. */
export type ToldRoll = Told<
  OfType<RollEvent, 'DieRolled'>,
  { DieRolled: { revealed: ('kind' | 'name' | 'success')[] } }
>;

/** What came of an entry's command, as far as the viewer is told. */
export interface Aftermath {
  rolls: ToldRoll[];
  results: Result[];
}

type ForSome<Event extends { type: string }, Rules, Rest extends unknown[], Answer> = {
  [Type in Event['type']]?: (
    context: NarrationContext,
    event: Told<OfType<Event, Type>, Rules>,
    ...rest: Rest
  ) => Answer | undefined;
};

/** The headline of an entry that opens with such an event. Without one, the event's sentence serves. */
export type Headlines<Event extends { type: string }, Rules = object> = ForSome<
  Event,
  Rules,
  [Aftermath],
  string
>;

/** What came of an event for those whom it befell, for a headline to tell. */
export type Results<Event extends { type: string }, Rules = object> = ForSome<
  Event,
  Rules,
  [],
  Result | Result[]
>;

/** What an event adds to its entry besides a sentence. */
export type Annotation = Pick<Narration, 'notes' | 'marker'> & { roll?: RollView };

/** What an event means to a session's recap. A `deed` is told there by its own sentence. */
export type Highlight =
  | { kind: 'scene-end' | 'fight-start' | 'fight-end' }
  /** The fight goes by another word, and `outcome` is told in place of who fell. */
  | { kind: 'fight-is'; what: string; outcome?: string }
  | { kind: 'scene-name'; name: string | null }
  | { kind: 'round'; round: number }
  | { kind: 'fighting' | 'friendly' | 'summoned' }
  | { kind: 'down'; how: 'disabled' | 'out' | 'dying' | 'dead' | 'sunk' }
  | { kind: 'deed'; isMinor?: boolean };

export interface Story<Command, Event extends { type: string }> {
  disclosure?: Disclosure<Event>;
  sentences: Record<Event['type'], (context: NarrationContext, event: never) => string | undefined>;
  /** One sentence for all of an entry's events of a type, when there are several. */
  joint?: Partial<Record<Event['type'], (context: NarrationContext, events: never) => string | undefined>>;
  headlines?: Partial<
    Record<Event['type'], (context: NarrationContext, event: never, after: Aftermath) => string | undefined>
  >;
  results?: Partial<
    Record<Event['type'], (context: NarrationContext, event: never) => Result | Result[] | undefined>
  >;
  /** The events that only prepare the way. One gives an entry its headline only if nothing else does. */
  asides?: readonly Event['type'][];
  /** A word for an entry that opens with this event, if the screens should make much of it. */
  standout?: (event: never) => string | undefined;
  /** A sentence that goes before those of its events, in an entry of one of this topic's commands. */
  opening?(command: Command): string | undefined;
  /** The events that need no sentence, in an entry of one of this topic's commands. */
  omits?(command: Mentions, event: Mentions): boolean;
  labels?: Labels;
  /** The events that the story can do without. An entry that tells of nothing else recedes in the story. */
  routine?: readonly Event['type'][];
  /** It is given only what was disclosed, as a sentence is. */
  highlight?: (event: never) => Highlight | undefined;
  annotate?: (context: NarrationContext, event: never) => Annotation | undefined;
  /** Whatever a player chose goes on the record, since the rules can count but not judge. */
  choices?(context: NarrationContext, command: Command): Choice[];
}
