import { createContext, use } from 'react';
import type { MapView, Point } from '../../../../shared/game/client.ts';
import { required } from '../../../../shared/required.ts';
import type { Observable } from '../../../browser/observable.ts';
import type { Camera, Size } from './camera.ts';
import type { Carry } from './types.ts';

export interface BoardState {
  map: MapView;
  camera: Observable<Camera>;
  /** The window's, in pixels. */
  size: Observable<Size>;
  carry: Observable<Carry | undefined>;
  held: Observable<Partial<Record<string, Point>>>;
}

export const BoardContext = createContext<BoardState | null>(null);

export const useBoard = () => required(use(BoardContext), 'board around this');

/** The style that puts an element at a point. It is in shares of the map, so that zooming does not change it. */
export const placedAt = ({ x, y }: Point, { width, height }: MapView) => ({
  left: `${(100 * x) / width}%`,
  top: `${(100 * y) / height}%`,
});
