import { between, type Point } from '../../../shared/game/client.ts';
import { clamp, filling, showingAll, type Camera, type Size } from '../../game/common/board/camera.ts';

/** In pixels to the foot. Further out, a token cannot be made out on a video. */
const FURTHEST = 4.6;
const CLOSEST = 9;
/** The room around the outermost token, in feet. */
const MARGIN = 8;
/** A view is kept until one this much closer would do, so that it does not jump at each step. */
const WORTH_ZOOMING = 1.4;

function boxAround(places: readonly Point[], margin: number) {
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

/** A view of `focus`, and of as many of the nearest `places` as fit. It is the one of `now` if that will do. */
export function framing(
  now: Camera,
  map: Size,
  window: Size,
  places: readonly Point[],
  focus = places[0],
  bulk = 1,
): Camera {
  const [furthest, margin] = [FURTHEST / bulk, MARGIN * bulk];
  if (!focus) return showingAll(map, window);
  const scaleFor = ({ width, height }: Size) => Math.min(window.width / width, window.height / height);
  const framed = [focus];
  for (const place of [...places].sort((one, other) => between(one, focus) - between(other, focus)))
    if (scaleFor(boxAround([...framed, place], margin)) >= furthest) framed.push(place);

  const box = boxAround(framed, margin);
  const scale = Math.max(clamp(scaleFor(box), furthest, CLOSEST), showingAll(map, window).scale);
  const isInside = (feet: number, axis: keyof Point, side: keyof Size) => {
    const [from, to] = [Math.max(0, feet - margin / 2), Math.min(map[side], feet + margin / 2)];
    return now[axis] + from * now.scale >= -1 && now[axis] + to * now.scale <= window[side] + 1;
  };
  const showsAll = framed.every(({ x, y }) => isInside(x, 'x', 'width') && isInside(y, 'y', 'height'));
  if (showsAll && now.scale >= furthest && scale < now.scale * WORTH_ZOOMING)
    return filling(now, map, window);
  const x = window.width / 2 - (box.x + box.width / 2) * scale;
  const y = window.height / 2 - (box.y + box.height / 2) * scale;
  return filling({ x, y, scale }, map, window);
}
