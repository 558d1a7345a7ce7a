import { before } from '../../model/before-event.ts';
import type { Game } from '../../model/game.ts';
import type { Topic } from '../../rules/play/topic.ts';
import { gearCommands, gearSenders, type GearCommand } from './commands.ts';
import { gearEvents, type GearEvent } from './events.ts';
import { planThrow } from './grenades.ts';
import { clearCloud, gearHooks } from './hooks.ts';
import { CLOUDS_EACH, cloudState, type Cloud } from './state.ts';
import { gearStory } from './story.ts';
import { planPurchase, sell } from './trade.ts';

function changeClouds(game: Game, change: (clouds: Cloud[]) => Cloud[]): void {
  const clouds = cloudState.of(before(game));
  if (clouds.length > 0) cloudState.set(game, change(clouds));
}

export const gearTopic: Topic<GearCommand, GearEvent, typeof cloudState> = {
  title: 'Gear',
  commands: gearCommands,
  senders: gearSenders,
  deciders: { Buy: planPurchase, Sell: sell, ThrowGrenade: planThrow, ClearCloud: clearCloud },
  events: gearEvents,
  reducers: {
    CloudLaid(game, { type, characterId: throwerId, cloudId: id, ...cloud }) {
      cloudState.of(game).push({ id, throwerId, ...cloud });
    },
    CloudsCleared: (game, { cloudIds }) =>
      changeClouds(game, (clouds) => clouds.filter(({ id }) => !cloudIds.includes(id))),
  },
  state: cloudState,
  follows: {
    SceneEnded: (game) => changeClouds(game, () => []),
    CharacterRemoved: (game, { characterId }) =>
      changeClouds(game, (clouds) => clouds.filter(({ throwerId }) => throwerId !== characterId)),
    MapSet: (game, { scale = 1 }) =>
      changeClouds(game, (clouds) =>
        clouds.map((cloud) => ({ ...cloud, at: { x: cloud.at.x * scale, y: cloud.at.y * scale } })),
      ),
  },
  story: gearStory,
  hooks: gearHooks,
  limits: { 'Clouds of smoke and patches of caltrops on the map, for each thrower': CLOUDS_EACH },
};
