import { viewPart, type Viewpoint } from '../../engine/index.ts';
import type { Game } from '../model/game.ts';
import { STATES, TOPICS, type TopicViews } from '../topics/index.ts';

/** G7: the fields that the topics' states add to one place in the view. Each is made again only if its state has changed. */
function viewsWithin<Place extends 'turn' | undefined>(place: Place) {
  const parts = STATES.filter(({ within }) => within === place).map(({ name, view }) => ({
    name,
    viewOf: viewPart(({ state }: { state: unknown }, viewpoint) => view(state, viewpoint)),
  }));
  return ({ topics }: Game, viewpoint: Viewpoint) => {
    const fields: Record<string, unknown> = {};
    for (const { name, viewOf } of parts) fields[name] = viewOf({ state: topics[name] }, viewpoint);
    return fields as TopicViews<Place>;
  };
}

export const CHARACTER_VIEWS = TOPICS.flatMap(({ characterView }) => characterView ?? []);

export const viewTopics = viewsWithin(undefined);
export const viewTurnTopics = viewsWithin('turn');
