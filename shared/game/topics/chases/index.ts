import { required } from '../../../required.ts';
import { characterOf, type Game } from '../../model/game.ts';
import type { Topic } from '../../rules/play/topic.ts';
import { chaseCommands, chaseSenders, type ChaseCommand } from './commands.ts';
import { chaseDeciders } from './decide.ts';
import { chaseEvents, type ChaseEvent } from './events.ts';
import { chaseHooks } from './hooks.ts';
import { chaseState, placeInChase } from './state.ts';
import { chaseStory } from './story.ts';

const chaseOf = (game: Game) => required(chaseState.of(game), 'chase');
const placeOf = (game: Game, id: string) => required(placeInChase(game, id), 'place in the chase');

export const chaseTopic: Topic<ChaseCommand, ChaseEvent, typeof chaseState> = {
  title: 'Chases',
  commands: chaseCommands,
  senders: chaseSenders,
  deciders: chaseDeciders,
  events: chaseEvents,
  reducers: {
    Sprinted: null,
    TrailLost: null,
    ChaseBegan(game, { type, ...ground }) {
      required(game.combat, 'fight').isHurried = true;
      chaseState.set(game, { ...ground, places: {} });
    },
    TerrainChanged(game, { terrain, obstacles, isMounted }) {
      Object.assign(chaseOf(game), { terrain, obstacles, isMounted });
    },
    ChasePlaced(game, { characterIds, position, isQuarry }) {
      for (const id of characterIds) chaseOf(game).places[characterOf(game, id).id] = { position, isQuarry };
    },
    ChaseMoved(game, { characterId, by }) {
      placeOf(game, characterId).position += by;
    },
    ObstacleMet(game, { characterIds }) {
      for (const id of characterIds) placeOf(game, id).isBlocked = true;
    },
    ObstaclePassed(game, { characterIds }) {
      for (const id of characterIds) placeOf(game, id).isBlocked = false;
    },
    ChaseEnded(game) {
      required(game.combat, 'fight').isHurried = false;
      chaseState.set(game, null);
    },
  },
  story: chaseStory,
  state: chaseState,
  follows: {
    LeftCombat(game, { characterIds }) {
      for (const id of characterIds) delete chaseState.of(game)?.places[id];
    },
    CombatEnded: (game) => chaseState.set(game, null),
    CombatStarted: (game) => chaseState.set(game, null),
  },
  hooks: chaseHooks,
};
