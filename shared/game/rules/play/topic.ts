import type { MessageSchema, PlayerRights, Refusal, WhoMay } from '../../../engine/index.ts';
import type { Handlers, OfType } from '../../../unions.ts';
import type { Game } from '../../model/game.ts';
import type { Plan, Play } from './play.ts';
import type { Story } from '../wording/story.ts';

/**
 * A decider checks a command, and returns why not. One that rolls no dice then emits its events. One that does
 * returns a plan, having emitted only what it pays before any roll.
 */
export type Deciders<Command extends { type: string }> = Handlers<Command, Play, Refusal | Plan | undefined>;

/**
 * How each event changes a draft of the game. Null is for one that only tells the story.
 * A reducer holds no rule: it stores, adds and clamps the amounts that its event carries (G10).
 */
export type Reducers<Event extends { type: string }> = {
  [Type in Event['type']]: ((draft: Game, event: OfType<Event, Type>) => void) | null;
};

/** Who may send each command besides the GM, and any further reason why a player may not. */
export type Senders<Command extends { type: string }> = {
  [Type in Command['type']]: {
    who: WhoMay;
    /** It takes an action even where none are counted, and so closes its character's re-rolls and stunts (V1). */
    acts?: boolean;
    /** W3: the player of whoever controls the character may send it too, with only these fields. */
    controlled?: readonly (keyof OfType<Command, Type> & string)[];
    unless?: (command: OfType<Command, Type>, player: PlayerRights, game: Game) => Refusal | undefined;
  };
};

export const GM_ONLY = { who: 'gm' } as const;
export const OWNER = { who: 'owner' } as const;
export const OWNER_ACTS = { who: 'owner', acts: true } as const;

/** Everything about one part of the game. `game/topics.ts` lists the topics, and none imports another. */
export interface Topic<Command extends { type: string }, Event extends { type: string }> {
  /** Its heading in the protocol's manual. */
  title: string;
  commands: readonly MessageSchema<Command>[];
  senders: Senders<Command>;
  deciders: Deciders<Command>;
  events: readonly MessageSchema<Event>[];
  reducers: Reducers<Event>;
  story: Story<Command, Event>;
  /** Rewrites a command once it is authorized, before it is first decided and recorded. */
  prepare?(game: Game, command: Command): Command;
}
