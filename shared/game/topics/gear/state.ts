import type { Area } from '../../model/map.ts';
import { topicState } from '../../rules/play/topic-state.ts';

/** Q2: smoke or caltrops, which stay on the map where they fell. */
export interface Cloud extends Area {
  id: string;
  grenade: string;
  throwerId: string;
  until?: number;
  /** Those whom the GM has left out of it. */
  except?: string[];
}

export const CLOUDS_EACH = 10;

export const cloudState = topicState({
  name: 'clouds',
  initial: [] as Cloud[],
  // G7: one that was thrown from hiding would give its thrower away.
  view: (clouds, viewpoint) =>
    clouds
      .filter(({ throwerId }) => viewpoint.sight(throwerId) !== 'hidden')
      .map(({ id, grenade, at, radius }) => ({ id, grenade, at, radius })),
  flawIn: (clouds) =>
    clouds.some(({ throwerId }) => clouds.filter((each) => each.throwerId === throwerId).length > CLOUDS_EACH)
      ? 'someone has thrown too many grenades'
      : undefined,
});
