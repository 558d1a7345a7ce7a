import { produce } from 'immer';
import type { OfType } from '../unions.ts';
import { characterEvolvers } from './characters/evolve.ts';
import { convictionEvolvers } from './conviction/evolve.ts';
import { damageEvolvers } from './damage/evolve.ts';
import type { GameEvent } from './events.ts';
import type { Game } from './game.ts';
import { kiEvolvers } from './ki/evolve.ts';
import { powerEvolvers } from './powers/evolve.ts';
import { turnEvolvers } from './turns/evolve.ts';
import { upkeepEvolvers } from './upkeep/evolve.ts';

type Evolver<Event> = (draft: Game, event: Event) => void;

/** How each event changes a draft of the game. Null is for one that only tells the story. */
export type Evolvers<Event extends GameEvent> = {
  [Type in Event['type']]: Evolver<OfType<Event, Type>> | null;
};

const EVOLVERS: Evolvers<GameEvent> = {
  DieRolled: null,
  PointsRolled: null,
  ...characterEvolvers,
  ...powerEvolvers,
  ...upkeepEvolvers,
  ...damageEvolvers,
  ...turnEvolvers,
  ...kiEvolvers,
  ...convictionEvolvers,
};

/** The game after one event. It never decides or rolls (G5). */
export function evolve(game: Game, event: GameEvent): Game {
  const evolver = EVOLVERS[event.type] as Evolver<GameEvent> | null;
  return evolver ? produce(game, (draft) => evolver(draft, event)) : game;
}
