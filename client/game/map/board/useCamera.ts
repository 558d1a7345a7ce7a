import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import type { Point } from '../../../../shared/game/client.ts';
import { observable } from '../../../browser/observable.ts';
import {
  firstFraming,
  keptOn,
  revealing,
  showingAll,
  toFeet,
  zoomed,
  type Camera,
  type Size,
} from './camera.ts';

/** Which part of the map a window shows. It is kept outside React, so that a pan draws no component again. */
export function useCamera(
  window: RefObject<HTMLElement | null>,
  map: Size,
  places: readonly Point[],
  keepInView: Point | undefined,
) {
  const [camera] = useState(() => observable<Camera>({ x: 0, y: 0, scale: 1 }));
  const [size] = useState(() => observable<Size>({ width: 0, height: 0 }));
  /** Until someone pans or zooms, the map is framed afresh whenever its window changes size. */
  const isChosen = useRef(false);

  function choose(next: Camera) {
    isChosen.current = true;
    camera.set(keptOn(next, map, size.get()));
  }

  function inWindow(client: Point): Point {
    const { left = 0, top = 0 } = window.current?.getBoundingClientRect() ?? {};
    return { x: client.x - left, y: client.y - top };
  }

  const reveal = (at: Point) => camera.set(revealing(camera.get(), at, size.get()));

  const onResize = useEffectEvent(({ width, height }: Size) => {
    if (width === 0 || height === 0) return;
    const [before, { x, y, scale }] = [size.get(), camera.get()];
    size.set({ width, height });
    if (!isChosen.current) camera.set(firstFraming(map, size.get(), places));
    else choose({ x: x + (width - before.width) / 2, y: y + (height - before.height) / 2, scale });
    if (keepInView) reveal(keepInView);
  });
  useLayoutEffect(() => {
    isChosen.current = false;
    const observer = new ResizeObserver(([entry]) => entry && onResize(entry.contentRect));
    if (window.current) observer.observe(window.current);
    return () => observer.disconnect();
  }, [window, map.width, map.height]);

  const { x, y } = keepInView ?? {};
  useEffect(() => {
    if (x !== undefined && y !== undefined) camera.set(revealing(camera.get(), { x, y }, size.get()));
  }, [camera, size, x, y]);

  return {
    camera,
    size,
    reveal,
    feetAt: (client: Point) => toFeet(camera.get(), inWindow(client)),
    fit: () => choose(showingAll(map, size.get())),
    panBy(across: number, down: number) {
      const now = camera.get();
      choose({ ...now, x: now.x + across, y: now.y + down });
    },
    /** About a point on the screen, or else the middle of the window. */
    zoomBy(factor: number, client?: Point) {
      const about = client ? inWindow(client) : { x: size.get().width / 2, y: size.get().height / 2 };
      choose(zoomed(camera.get(), factor, about, map, size.get()));
    },
  };
}

export type CameraControls = ReturnType<typeof useCamera>;
