import { useMemo, useRef, type ReactNode, type SyntheticEvent } from 'react';
import { between, keptOnMap, radiusOf, type MapView, type Point } from '../../../../shared/game/client.ts';
import { useKinds } from '../../../table/index.ts';
import { classes, IconButton, useLastKnown } from '../../../ui/index.ts';
import { BoardContext } from './context.ts';
import { Ground } from './Ground.tsx';
import { onMapKey, ZOOM_STEP } from './keys.ts';
import { shownAt, useOwnLooks } from './looks.ts';
import { ScaleBar } from './ScaleBar.tsx';
import { TokenLayer } from './TokenLayer.tsx';
import type { Drag, Press, TokenLook } from './types.ts';
import { useCamera } from './useCamera.ts';
import { useCarry, type OnMove } from './useCarry.ts';
import { useDragging } from './useDragging.ts';
import { useGestures } from './useGestures.ts';
import { useSheet } from './useSheet.ts';
import './Board.css';

export interface BoardProps {
  label: string;
  map: MapView;
  /** Where the whole map would be too small to use, it opens on these, and on the first above all. */
  tokens: readonly TokenLook[];
  keepInView?: Point;
  /** A click, a tap, or Enter on a token. */
  onPress?: (press: Press) => void;
  /** A movable token was dragged somewhere. */
  onMove?: OnMove;
  /** Has the first say on each drag. If it gives nothing, a movable token is carried, or else the map is panned. */
  onDrag?: (press: Press) => Drag | undefined;
  /** Shows a crosshair, for when a press or a drag picks a point. */
  aiming?: boolean;
  /** Drawn on the map, from the parts in `marks.tsx`. */
  children?: ReactNode;
  /** Laid over the window, and not moved with the map. */
  overlay?: ReactNode;
}

/** How far from a small token's middle a finger still finds it, in pixels. */
const FINGER = 24;

/** A map with tokens on it, which can be panned and zoomed. It fills its box, and sends nothing. */
export function Board(props: BoardProps) {
  // It opens on the tokens as they will be drawn, and some kinds cover many squares.
  return useLastKnown(useKinds().areLoaded || undefined) && <LoadedBoard {...props} />;
}

function LoadedBoard(props: BoardProps) {
  const { label, map, keepInView, onPress, onMove, onDrag, aiming, children, overlay } = props;
  const tokens = useOwnLooks(props.tokens);
  const window = useRef<HTMLDivElement>(null);
  // A large shape sets the scale even when it is down, or its fall would make the map jump.
  const framed = tokens.filter(({ fallen, shape, leastScale }) => (shape ?? !fallen) && !leastScale);
  const controls = useCamera(window, map, framed, keepInView);
  const { camera, size } = controls;
  const sheet = useSheet(camera);
  const { carry, held, pickUp } = useCarry(map, tokens, onMove);
  const dragging = useDragging((press) => onDrag?.(press) ?? pickUp(press));
  const board = useMemo(() => ({ map, camera, size, carry, held }), [map, camera, size, carry, held]);

  function tokenOf({ target }: Event | SyntheticEvent) {
    const id = target instanceof Element && target.closest<HTMLElement>('[data-token]')?.dataset.token;
    return tokens.find((each) => each.id === id);
  }

  function nearestTo(at: Point) {
    const gapTo = (token: TokenLook) => between(token.at, at);
    const { scale } = camera.get();
    const near = shownAt(tokens, scale).filter(
      (each) => gapTo(each) < Math.max(radiusOf(each), FINGER / scale),
    );
    return near.sort((one, other) => gapTo(one) - gapTo(other))[0];
  }

  function pressAt(client: Point, event: UIEvent & { shiftKey: boolean }): Press {
    const at = controls.feetAt(client);
    const isFinger = 'pointerType' in event && event.pointerType === 'touch';
    return {
      at,
      token: tokenOf(event) ?? (isFinger ? nearestTo(at) : undefined),
      shiftKey: event.shiftKey,
      scale: camera.get().scale,
    };
  }

  useGestures(window, controls, dragging, pressAt);

  return (
    <BoardContext value={board}>
      <div className="board">
        {overlay}
        <div
          ref={window}
          className={classes('board-window', aiming && 'aiming')}
          role="group"
          aria-label={label}
          tabIndex={0}
          onClick={(event) => {
            if (dragging.at()) return;
            const press = pressAt({ x: event.clientX, y: event.clientY }, event.nativeEvent);
            const isByKey = event.detail === 0;
            onPress?.({ ...press, at: isByKey && press.token ? press.token.at : keptOnMap(map, press.at) });
          }}
          onKeyDown={(event) => onMapKey(event, { map, controls, dragging, token: tokenOf(event) })}
          onFocus={(event) => {
            const token = event.target.matches(':focus-visible') ? tokenOf(event) : undefined;
            if (token) controls.reveal(token.at);
          }}
          onBlur={dragging.cancel}
          onContextMenu={(event) => event.preventDefault()}
        >
          <div
            ref={sheet}
            className="board-sheet"
            style={{ width: `calc(${map.width} * var(--foot))`, height: `calc(${map.height} * var(--foot))` }}
          >
            <Ground map={map} />
            <TokenLayer tokens={tokens} />
            {children}
          </div>
        </div>
        <ScaleBar />
        <div className="board-zoom board-panel">
          <IconButton small icon="plus" label="Zoom in" onClick={() => controls.zoomBy(ZOOM_STEP)} />
          <IconButton small icon="minus" label="Zoom out" onClick={() => controls.zoomBy(1 / ZOOM_STEP)} />
          <IconButton small icon="fit" label="Show the whole map" onClick={controls.fit} />
        </div>
      </div>
    </BoardContext>
  );
}
