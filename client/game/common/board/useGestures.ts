import { useGesture } from '@use-gesture/react';
import { useRef, type RefObject } from 'react';
import type { Point } from '../../../../shared/game/client.ts';
import { clamp } from './camera.ts';
import type { CameraControls } from './useCamera.ts';
import type { Dragging } from './useDragging.ts';
import type { Press } from './types.ts';

/** A click so soon after a drag is only the end of it. */
const CLICK_MS = 10;

const pointOf = ([x, y]: readonly [number, number]): Point => ({ x, y });

/** A browser does not say which it is. A wheel turns in large steps, and never sideways. */
const isTrackpad = ({ deltaMode, deltaX, deltaY }: WheelEvent) =>
  deltaMode === 0 && (deltaX !== 0 || (Number.isInteger(deltaY) && Math.abs(deltaY) < 40));

/** The mouse, the trackpad and fingers. A drag that `dragging` does not take up pans the map. */
export function useGestures(
  window: RefObject<HTMLElement | null>,
  controls: CameraControls,
  dragging: Dragging,
  pressAt: (client: Point, event: UIEvent & { shiftKey: boolean }) => Press,
) {
  const draggedAt = useRef(-Infinity);
  useGesture(
    {
      // The library's own filter would also stop a screen reader's click, which follows no tap.
      onClickCapture({ event }) {
        if (event.timeStamp - draggedAt.current < CLICK_MS) event.stopPropagation();
      },
      onDrag({ first, last, pinching, initial, xy, delta, buttons, altKey, event, cancel, canceled, memo }) {
        draggedAt.current = event.timeStamp;
        if (pinching) cancel();
        if (pinching || canceled) return undefined;
        const isTaken = first
          ? buttons === 1 && dragging.begin(pressAt(pointOf(initial), event))
          : memo === true;
        if (!isTaken) controls.panBy(...delta);
        else if (!last) dragging.move(controls.feetAt(pointOf(xy)));
        else if (event.type === 'pointerup') dragging.drop({ altKey });
        else dragging.cancel();
        return isTaken;
      },
      onPinch({ origin, offset: [spread], memo }) {
        dragging.cancel();
        const now = { about: pointOf(origin), spread };
        const before = (memo as typeof now | undefined) ?? now;
        controls.panBy(now.about.x - before.about.x, now.about.y - before.about.y);
        controls.zoomBy(now.spread / before.spread, now.about);
        return now;
      },
      onWheel({ event, last, delta: [across, down], memo }) {
        if (last) return undefined;
        event.preventDefault();
        const pans = (memo as boolean | undefined) ?? isTrackpad(event);
        // A pinch on a trackpad comes as small turns of the wheel, with Ctrl.
        const turn = clamp(down * (event.ctrlKey ? 0.01 : 0.002), -0.3, 0.3);
        if (pans && !event.ctrlKey) controls.panBy(-across, -down);
        else controls.zoomBy(Math.exp(-turn), { x: event.clientX, y: event.clientY });
        return pans;
      },
    },
    {
      target: window,
      eventOptions: { passive: false },
      drag: { threshold: 7, pointer: { buttons: [1, 2, 4], keys: false } },
      pinch: { pinchOnWheel: false },
    },
  );
}
