import type { KeyboardEvent } from 'react';
import { keptOnMap, SQUARE, type MapView, type Point } from '../../../../shared/game/client.ts';
import { own } from '../../../../shared/own.ts';
import type { TokenLook } from './types.ts';
import type { CameraControls } from './useCamera.ts';
import type { Dragging } from './useDragging.ts';

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const PAN_PIXELS = 60;
export const ZOOM_STEP = 1.4;
const ZOOMS: Record<string, number> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP };

interface Keyed {
  map: MapView;
  controls: CameraControls;
  dragging: Dragging;
  /** The one that has the focus. */
  token: TokenLook | undefined;
}

/** The arrows drag from the token that has the focus, a cell at a time, and otherwise pan. Enter lets go. */
export function onMapKey(event: KeyboardEvent, { map, controls, dragging, token }: Keyed) {
  if (event.ctrlKey || event.metaKey || (event.altKey && event.key !== 'Enter')) return;
  const [arrow, zoom] = [own(ARROWS, event.key), own(ZOOMS, event.key)];
  if (arrow && token && !dragging.at())
    dragging.begin({ at: token.at, token, shiftKey: false, scale: controls.camera.get().scale });
  const at = dragging.at();

  if (arrow && at) {
    const next = keptOnMap(map, { x: at.x + SQUARE * arrow.x, y: at.y + SQUARE * arrow.y });
    dragging.move(next);
    controls.reveal(next);
  } else if (arrow) controls.panBy(-PAN_PIXELS * arrow.x, -PAN_PIXELS * arrow.y);
  else if (zoom) controls.zoomBy(zoom);
  else if (event.key === '0') controls.fit();
  else if (event.key === 'Enter' && at) dragging.drop(event);
  else return;
  event.preventDefault();
}
