import type { Point } from '../../shared/game/model/map.ts';
import type { Options } from './moves.ts';
import { given, type Move } from './scene.ts';

/** A point on the line that most of these tests are played along. */
export const at = (x: number, y = 50): Point => ({ x, y });

export const put = (characterId: string, point: Point | null): Move => ({
  type: 'PlaceToken',
  characterId,
  at: point,
});

export const move = (characterId: string, to: Point, options?: Options<'Move'>): Move => ({
  type: 'Move',
  characterId,
  to,
  ...options,
});

/** The company, with these of them on a map of 300 by 100 ft. A number is a place on the line. */
export const mapped = (places: Record<string, number | Point>, ...moves: Move[]) =>
  given(
    { type: 'SetMap', width: 300, height: 100 },
    ...Object.entries(places).map(([id, place]) => put(id, typeof place === 'number' ? at(place) : place)),
    ...moves,
  );
