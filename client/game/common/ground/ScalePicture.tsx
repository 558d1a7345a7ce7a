import { useGesture } from '@use-gesture/react';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { SQUARE, type Ground, type Point } from '../../../../shared/game/client.ts';
import { IconButton } from '../../../ui/index.ts';
import './ScalePicture.css';

/** Its ends are fractions of the picture's width and height. */
export type Line = [Point, Point];

const MOST_ZOOM = 32;
/** In pixels: how near a press takes hold of an end, and the shortest drag that is no slip. */
const GRIP = 16;
/** Any more squares would hide the picture. */
const MOST_SQUARES = 300;

const within = (least: number, value: number, most: number) => Math.min(most, Math.max(least, value));
const percent = (fraction: number) => `${100 * fraction}%`;

function gridOf({ width, height }: Ground): string {
  const lines = (length: number) =>
    Array.from({ length: Math.ceil(length / SQUARE) }, (_, index) => (index * SQUARE) / length);
  return Math.max(width, height) / SQUARE > MOST_SQUARES
    ? ''
    : [...lines(width).map((x) => `M${x} 0v1`), ...lines(height).map((y) => `M0 ${y}h1`)].join('');
}

interface ScalePictureProps {
  url: string;
  ground: Ground;
  line: Line | undefined;
  onLine: (line: Line) => void;
  /** Its height over its width, once it has loaded. */
  onShape: (shape: number) => void;
}

/** A picture to drag a line over. It zooms, and either end of the line can be moved again. */
export function ScalePicture({ url, ground, line, onLine, onShape }: ScalePictureProps) {
  const frame = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState(1);
  const [dragged, setDragged] = useState<Line>();

  const box = () => sheet.current?.getBoundingClientRect() ?? new DOMRect();
  function pointAt([x = 0, y = 0]: number[]): Point {
    const { left, top, width, height } = box();
    return { x: within(0, (x - left) / width, 1), y: within(0, (y - top) / height, 1) };
  }
  const isNear = (one: Point, other: Point) =>
    Math.hypot((one.x - other.x) * box().width, (one.y - other.y) * box().height) < GRIP;

  /** Zooms, and scrolls `point` to that place on the screen. */
  function show(point: Point, [x = 0, y = 0]: number[], next: number) {
    flushSync(() => setZoom(within(1, next, MOST_ZOOM)));
    const { left, top, width, height } = box();
    frame.current?.scrollBy(left + point.x * width - x, top + point.y * height - y);
  }
  function zoomBy(factor: number) {
    const { left, top, width, height } = frame.current?.getBoundingClientRect() ?? box();
    const middle = [left + width / 2, top + height / 2];
    const point = line ? { x: (line[0].x + line[1].x) / 2, y: (line[0].y + line[1].y) / 2 } : pointAt(middle);
    show(point, middle, zoom * factor);
  }

  useGesture(
    {
      onDrag({ xy, initial, last, tap, pinching, canceled, cancel, event, memo }) {
        if (pinching) cancel();
        const start = pointAt(initial);
        const held = line?.findIndex((end) => isNear(end, start)) ?? -1;
        const from = (memo as Point | undefined) ?? (held >= 0 ? line?.[1 - held] : undefined) ?? start;
        const next: Line = [from, pointAt(xy)];
        const isOff = tap || pinching === true || canceled || event.type === 'pointercancel';
        setDragged(last || isOff ? undefined : next);
        if (last && !isOff && !isNear(...next)) onLine(next);
        return from;
      },
      onPinch({ origin, offset: [scale], memo }) {
        const point = (memo as Point | undefined) ?? pointAt(origin);
        show(point, origin, scale);
        return point;
      },
    },
    {
      target: sheet,
      eventOptions: { passive: false },
      drag: { filterTaps: true, pointer: { keys: false } },
      pinch: { from: () => [zoom, 0], scaleBounds: { min: 1, max: MOST_ZOOM } },
    },
  );

  const shown = dragged ?? line;
  const [x1, y1, x2, y2] = shown?.flatMap(({ x, y }) => [percent(x), percent(y)]) ?? [];
  return (
    <div className="stack tight">
      <div className="line">
        <p className="grow hint">
          Drag over something whose length you know, such as ten squares. To be exact, zoom in and move either
          end.
        </p>
        <IconButton small icon="minus" label="Zoom out" onClick={() => zoomBy(1 / 2)} />
        <IconButton small icon="plus" label="Zoom in" onClick={() => zoomBy(2)} />
      </div>
      <div ref={frame} className="scale-frame" role="group" aria-label="The picture" tabIndex={0}>
        <div ref={sheet} style={{ '--zoom': zoom, '--shape': ground.height / ground.width } as object}>
          <img
            src={url}
            alt="The map"
            draggable={false}
            onLoad={({ currentTarget: image }) => onShape(image.naturalHeight / image.naturalWidth)}
          />
          {ground.grid && (
            <svg className="scale-grid" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
              <path d={gridOf(ground)} />
            </svg>
          )}
          {shown && (
            <svg className="scale-line" aria-hidden="true">
              <line {...{ x1, y1, x2, y2 }} />
              <circle cx={x1} cy={y1} r={GRIP / 2} />
              <circle cx={x2} cy={y2} r={GRIP / 2} />
            </svg>
          )}
        </div>
      </div>
    </div>
  );
}
