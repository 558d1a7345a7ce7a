import { invalid, type Refusal } from '../../../engine/index.ts';
import { MAP_LIMITS, type MapPlan } from '../../model/map.ts';
import type { Play } from '../play/play.ts';
import { NO_MAP } from './placing.ts';

export function draw(play: Play, drawn: NonNullable<MapPlan['sketches']>, isNew?: true): Refusal | undefined {
  const { map } = play.game;
  if (!map) return NO_MAP;
  if (map.sketches.length + drawn.length > MAP_LIMITS.sketches)
    return invalid`A map holds at most ${MAP_LIMITS.sketches} sketches. Erase some first.`;
  const sketches = drawn.map((sketch, index) => ({
    id: `k${play.context.seq}${index ? `-${index}` : ''}`,
    ...sketch,
  }));
  if (sketches.length > 0) play.emit({ type: 'Sketched', sketches, isNew });
  return undefined;
}

/** B1: gives the scene a map, or changes the one that it has. */
export function layOut(play: Play, { sketches = [], ...ground }: MapPlan): Refusal | undefined {
  const { map } = play.game;
  const isRescaled =
    map?.picture !== undefined && map.picture === ground.picture && map.width !== ground.width;
  const scale = isRescaled ? ground.width / map.width : undefined;
  play.emit({ type: 'MapSet', ...ground, scale, isChange: map ? true : undefined });
  return draw(play, sketches, true);
}
