import { own } from '../own.ts';
import { dispatch, type Handlers } from '../unions.ts';
import { settle } from './cascades.ts';
import { characterDeciders } from './characters/decide.ts';
import type { GameCommand } from './commands.ts';
import { convictionDeciders } from './conviction/decide.ts';
import { damageDeciders } from './damage/decide.ts';
import type { GameEvent } from './events.ts';
import type { Game } from './game.ts';
import { kiDeciders } from './ki/decide.ts';
import { everyoneIn } from './mentions.ts';
import { Play, type Circumstances } from './play.ts';
import { powerDeciders } from './powers/decide.ts';
import { NO_SUCH_CHARACTER, type Refusal, type Verdict } from './refusal.ts';
import { turnDeciders } from './turns/decide.ts';
import { upkeepDeciders } from './upkeep/decide.ts';

/** A decider emits events, or returns why not. It refuses before it rolls, so a refusal never betrays a die. */
export type Deciders<Command extends GameCommand> = Handlers<Command, Play, Verdict>;

const DECIDERS: Deciders<GameCommand> = {
  ...characterDeciders,
  ...powerDeciders,
  ...upkeepDeciders,
  ...damageDeciders,
  ...turnDeciders,
  ...kiDeciders,
  ...convictionDeciders,
};

export const isGameCommand = (command: { type: string }): command is GameCommand => command.type in DECIDERS;

export interface Decision {
  events: GameEvent[];
  /** The game with those events folded in. */
  game: Game;
}

export function decide(game: Game, command: GameCommand, circumstances: Circumstances): Decision | Refusal {
  if (everyoneIn(command).some((id) => !own(game.characters, id))) return NO_SUCH_CHARACTER;
  const play = new Play(game, circumstances);
  const refusal = dispatch<GameCommand, Play, Verdict>(DECIDERS, play, command);
  if (refusal) return refusal;
  settle(play);
  return { events: play.events, game: play.game };
}
