import { z } from 'zod';
import { tagged } from '../../../engine/index.ts';
import { required } from '../../../required.ts';
import { characterOf, type Game } from '../../model/game.ts';
import { stored } from '../../model/stored.ts';
import { BANDS } from '../../model/terms.ts';
import { OWNER_ACTS, type Topic } from '../../rules/play/topic.ts';
import { chaseCommands, type ChaseCommand } from './commands.ts';
import { chaseDeciders } from './decide.ts';
import { chaseHooks } from './hooks.ts';
import { chaseState, OBSTACLES, placeInChase, TERRAINS } from './state.ts';
import { chaseStory } from './story.ts';

const characterIds = stored.ids;
const ground = { terrain: z.enum(TERRAINS), obstacles: z.enum(OBSTACLES), isMounted: z.boolean().optional() };

const chaseEvents = [
  tagged('ChaseBegan', ground),
  tagged('TerrainChanged', ground),
  /** `range` is given as the chase starts. When the GM moves someone later it is not, since the front may be hidden. */
  tagged('ChasePlaced', {
    characterIds,
    position: z.int(),
    isQuarry: z.boolean(),
    range: z.enum(BANDS).optional(),
    isMoved: z.boolean().optional(),
  }),
  /** `level` keeps a pursuer from passing a quarry who has fallen back. */
  tagged('ChaseMoved', {
    characterId: stored.characterRef,
    by: z.int(),
    why: z.enum(['sprint', 'attack', 'fall', 'level']),
  }),
  /** It only tells how their checks went. */
  tagged('Sprinted', { characterIds, isQuarry: z.boolean(), success: z.boolean() }),
  tagged('ObstacleMet', { characterIds }),
  tagged('ObstaclePassed', { characterIds, isCrash: z.boolean().optional() }),
  tagged('TrailLost', { characterIds }),
  tagged('ChaseEnded', { isEscape: z.boolean().optional() }),
] as const;

export type ChaseEvent = z.infer<(typeof chaseEvents)[number]>;

const chaseOf = (game: Game) => required(chaseState.of(game), 'chase');
const placeOf = (game: Game, id: string) => required(placeInChase(game, id), 'place in the chase');

export const chaseTopic: Topic<ChaseCommand, ChaseEvent, typeof chaseState> = {
  title: 'Chases',
  commands: chaseCommands,
  senders: { Sprint: { ...OWNER_ACTS, controlled: [] }, AvoidObstacle: { ...OWNER_ACTS, controlled: [] } },
  deciders: chaseDeciders,
  events: chaseEvents,
  reducers: {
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
