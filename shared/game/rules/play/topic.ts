import type { MessageSchema, PlayerRights, Refusal, Viewpoint, WhoMay } from '../../../engine/index.ts';
import type { Handlers, OfType } from '../../../unions.ts';
import type { Character } from '../../model/character.ts';
import type { SharedEvent } from '../../model/events/shared-events.ts';
import type { Game } from '../../model/game.ts';
import type { Story } from '../wording/story.ts';
import type { Hooks } from './hooks.ts';
import type { Plan, Play } from './play.ts';

/**
 * A decider checks a command, and returns why not. One that rolls no dice then emits its events. One that does
 * returns a plan, having emitted only what it pays before any roll.
 */
export type Deciders<Command extends { type: string }, Own = never> = Handlers<
  Command,
  Play<Own>,
  Refusal | Plan | undefined
>;

/**
 * How each event changes a draft of the game. One that only tells the story needs none.
 * A reducer holds no rule: it stores, adds and clamps the amounts that its event carries (G10).
 */
export type Reducers<Event extends { type: string }> = {
  [Type in Event['type']]?: (draft: Game, event: OfType<Event, Type>) => void;
};

/** Who may send each command besides the GM, and any further reason why a player may not. The rest are the GM's. */
export type Senders<Command extends { type: string }> = {
  [Type in Command['type']]?: {
    who: Exclude<WhoMay, 'gm'>;
    /** It takes an action even where none are counted, and so closes its character's re-rolls and stunts (V1). */
    acts?: boolean;
    /** W3: the player of whoever controls the character may send it too, with only these fields. */
    controlled?: readonly (keyof OfType<Command, Type> & string)[];
    unless?: (command: OfType<Command, Type>, player: PlayerRights, game: Game) => Refusal | undefined;
  };
};

export const OWNER = { who: 'owner' } as const;
export const OWNER_ACTS = { who: 'owner', acts: true } as const;

/** Everything about one part of the game. `topics/index.ts` lists the topics, and none imports another. */
export interface Topic<Command extends { type: string }, Event extends { type: string }, State = undefined> {
  /** Its heading in the protocol's manual. */
  title: string;
  commands: readonly MessageSchema<Command>[];
  senders?: Senders<Command>;
  /** The commands that only keep the books, of which an evening may have thousands. */
  bookkeeping?: readonly Command['type'][];
  deciders: Deciders<Command, Event>;
  events: readonly MessageSchema<Event>[];
  reducers?: Reducers<Event>;
  story: Story<Command, Event>;
  /** Its `topicState`, whose type is the third argument. */
  state?: State;
  /** Fields for the views of those whom it `isFor`. They are worked out after every change, so keep it to a few characters. */
  characterView?: {
    isFor(character: Character): boolean;
    fields(game: Game, character: Character, viewpoint: Viewpoint): object;
  };
  /** How other topics' events change that state, such as a scene's end. Each runs after the event's own reducer. */
  follows?: Reducers<SharedEvent>;
  hooks?: Hooks<Event>;
  /** G9: its own limits, by what the hosting page calls them. */
  limits?: Record<string, number>;
  /** Rewrites a command once it is authorized, before it is first decided and recorded. */
  prepare?(game: Game, command: Command): Command;
}
