import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import type { Point } from '../../../../shared/game/client.ts';
import { observable } from '../../../browser/observable.ts';
import {
  bulkOf,
  filling,
  firstFraming,
  isUsableWhole,
  keptOn,
  revealing,
  showingAll,
  toFeet,
  zoomed,
  type Camera,
  type Framed,
  type Size,
} from './camera.ts';

/** Which part of the map a window shows. It is kept outside React, so that a pan draws no component again. */
export function useCamera(
  window: RefObject<HTMLElement | null>,
  map: Size,
  tokens: readonly Framed[],
  keepInView: Point | undefined,
) {
  const [camera] = useState(() => observable<Camera>({ x: 0, y: 0, scale: 1 }));
  const [size] = useState(() => observable<Size>({ width: 0, height: 0 }));
  /** Until someone has chosen by panning or zooming, a map that fits its window goes on fitting it. */
  const framing = useRef<'none' | 'first' | 'chosen'>('none');

  function choose(next: Camera) {
    framing.current = 'chosen';
    camera.set(keptOn(next, map, size.get()));
  }

  function inWindow(client: Point): Point {
    const { left = 0, top = 0 } = window.current?.getBoundingClientRect() ?? {};
    return { x: client.x - left, y: client.y - top };
  }

  const reveal = (at: Point) => camera.set(revealing(camera.get(), at, map, size.get()));

  const onResize = useEffectEvent(({ width, height }: Size) => {
    if (width === 0 || height === 0) return;
    const [now, next] = [camera.get(), { width, height }];
    // The top stays still, since a panel that opens takes the bottom.
    const kept = { ...now, x: now.x + (width - size.get().width) / 2 };
    size.set(next);
    if (framing.current === 'chosen') choose(kept);
    else if (framing.current === 'none' || isUsableWhole(map, next, tokens))
      camera.set(firstFraming(map, next, tokens));
    else camera.set(filling(kept, map, next));
    if (framing.current === 'none') framing.current = 'first';
    if (keepInView) reveal(keepInView);
  });
  const isBulky = bulkOf(tokens) > 1;
  useLayoutEffect(() => {
    framing.current = 'none';
    const observer = new ResizeObserver(([entry]) => entry && onResize(entry.contentRect));
    if (window.current) observer.observe(window.current);
    return () => observer.disconnect();
  }, [window, map.width, map.height, isBulky]);

  const follow = useEffectEvent(() => keepInView && framing.current !== 'none' && reveal(keepInView));
  useEffect(() => void follow(), [keepInView?.x, keepInView?.y]);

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
