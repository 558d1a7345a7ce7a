import { own } from '../../../own.ts';
import { required } from '../../../required.ts';
import { before } from '../../model/before-event.ts';
import { loadOf } from '../../model/carrying.ts';
import { actionsTakenBy } from '../../model/combat.ts';
import { mapEvents, type MapEvent } from '../../model/events/map-events.ts';
import { characterOf, type Game } from '../../model/game.ts';
import { keptOnMap, toHundredths } from '../../model/geometry.ts';
import { MAP_LIMITS, type Point } from '../../model/map.ts';
import { OWNER, type Reducers, type Topic } from '../../rules/play/topic.ts';
import { arrive, inSightIn } from '../../rules/steps/placing.ts';
import { afterGoing, keepOnDecks } from './carrying.ts';
import { mapCommands, type MapCommand } from './commands.ts';
import { mapDeciders } from './decide.ts';
import { mapStory } from './story.ts';

const mapOf = (game: Game) => required(game.map ?? undefined, 'map');

function put(game: Game, characterId: string, at: Point | null): void {
  const was = before(game);
  const [from, to] = [characterOf(was, characterId).at, at ? keptOnMap(mapOf(was), at) : undefined];
  characterOf(game, characterId).at = to;
  if (!to) return;
  for (const { id, at: place, carrier } of loadOf(was, characterId)) {
    const carried = characterOf(game, id);
    const under = carrier?.isSeated && characterOf(game, carrier.id).at;
    if (under) carried.at = { ...under };
    else if (place && from)
      carried.at = keptOnMap(mapOf(was), { x: place.x + to.x - from.x, y: place.y + to.y - from.y });
  }
}

function removeMap(game: Game): void {
  const was = before(game);
  if (!was.map) return;
  game.map = null;
  for (const { id, at } of Object.values(was.characters)) if (at) characterOf(game, id).at = undefined;
}

const mapReducers: Reducers<MapEvent> = {
  MapSet(game, { type, scale = 1, isChange, ...ground }) {
    const was = before(game);
    const scaled = ({ x, y }: Point) => ({ x: toHundredths(x * scale), y: toHundredths(y * scale) });
    const sketches = was.map?.sketches ?? [];
    game.map = {
      sketches:
        scale === 1 ? sketches : sketches.map((each) => ({ ...each, points: each.points.map(scaled) })),
      ...ground,
    };
    for (const { id, at } of Object.values(was.characters)) {
      const character = characterOf(game, id);
      if (at) character.at = keptOnMap(ground, scaled(at));
      const cast = character.casting?.request;
      if (cast?.at) cast.at = keptOnMap(ground, scaled(cast.at));
    }
  },
  MapRemoved: removeMap,
  Sketched(game, { sketches }) {
    mapOf(game).sketches = [...mapOf(before(game)).sketches, ...sketches];
  },
  Erased(game, { sketchIds }) {
    mapOf(game).sketches = mapOf(before(game)).sketches.filter(({ id }) => !sketchIds.includes(id));
  },
  Placed: (game, { characterId, at }) => put(game, characterId, at),
  Carried(game, { characterId, carrierId, isSeated }) {
    characterOf(game, characterId).carrier = { id: carrierId, isSeated };
  },
  SetDown(game, { characterId }) {
    characterOf(game, characterId).carrier = undefined;
  },
  Moved(game, { characterId, to, soFar }) {
    put(game, characterId, to);
    const { combat } = before(game);
    if (!soFar || !combat) return;
    const move = {
      characterId,
      ...soFar,
      isRun: soFar.isRun ?? false,
      after: actionsTakenBy(combat, characterId),
    };
    required(game.combat ?? undefined, 'fight').moves = [
      ...combat.moves.filter((each) => each.characterId !== characterId),
      move,
    ];
  },
};

export const mapTopic: Topic<MapCommand, MapEvent> = {
  title: 'The map',
  commands: mapCommands,
  senders: { Move: { ...OWNER, controlled: ['to', 'via'] } },
  bookkeeping: ['Move', 'PlaceToken', 'PlaceTokens', 'DrawOnMap', 'EraseFromMap'],
  deciders: mapDeciders,
  events: mapEvents,
  reducers: mapReducers,
  follows: { SceneEnded: removeMap },
  story: mapStory,
  hooks: {
    after: {
      Placed: afterGoing,
      Moved: afterGoing,
      MapSet: keepOnDecks,
      /** An NPC who is made out of sight waits for the GM, unless someone on the map has summoned it. */
      CharacterCreated(play, { characterId, sourceId = '' }) {
        if (!play.game.map || play.character(characterId).at) return;
        const source = own(play.game.characters, sourceId);
        if (source ? source.at : inSightIn(play)(characterId))
          arrive(play, characterId, { near: source?.at });
      },
    },
  },
  limits: {
    'Side of a map, in feet': MAP_LIMITS.side,
    'Sketches and labels on a map': MAP_LIMITS.sketches,
    'Points in a sketch': MAP_LIMITS.sketchPoints,
    'Bends in a move': MAP_LIMITS.via,
  },
};
