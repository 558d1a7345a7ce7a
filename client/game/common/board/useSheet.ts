import { useLayoutEffect, useRef } from 'react';
import type { Observable } from '../../../browser/observable.ts';
import type { Camera } from './camera.ts';

const SETTLE_MS = 100;
const MOST_STRETCH = 2;

/**
 * A ref for the element that follows the camera. It is laid out at its true size, so that all on it is sharp.
 * With many tokens that is too slow for each frame of a zoom, so until one settles it is only stretched.
 */
export function useSheet(camera: Observable<Camera>) {
  const sheet = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    let laidOutAt = 0;
    let timer: number | undefined;
    function follow(isSettled: boolean) {
      const { x, y, scale } = camera.get();
      if (isSettled || scale > laidOutAt * MOST_STRETCH || scale < laidOutAt / MOST_STRETCH)
        laidOutAt = scale;
      const transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${scale / laidOutAt})`;
      sheet.current?.style.setProperty('transform', transform);
      sheet.current?.style.setProperty('--foot', `${laidOutAt}px`);
      clearTimeout(timer);
      if (laidOutAt !== scale) timer = window.setTimeout(() => follow(true), SETTLE_MS);
    }
    const stop = camera.subscribe(() => follow(false));
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [camera]);
  return sheet;
}
