import { useEffect, useMemo } from 'react';
import type { Point } from '../../../../shared/game/client.ts';
import { useObserved, type Observable } from '../../../browser/observable.ts';
import { placedAt, Tag, useBoard, type Drag } from '../../common/board/index.ts';
import { useSignal } from './useSignal.ts';

export type Pointing = { at: Point; isHeld: boolean } | undefined;

/** Long enough for the others to look up. */
const LINGER_MS = 1500;

export function pointing(pointed: Observable<Pointing>): Drag {
  const letGo = () => {
    const now = pointed.get();
    pointed.set(now && { ...now, isHeld: false });
  };
  return { move: (at) => pointed.set({ at, isHeld: true }), drop: letGo, cancel: letGo };
}

/** One that is outside the window is drawn at its edge, so that it is not missed. */
export function Pointer({ at, who }: { at: Point; who?: string }) {
  const { map, camera, size } = useBoard();
  const { x, y, scale } = useObserved(camera);
  const within = (feet: number, corner: number, length: number) =>
    Math.min((length - corner) / scale, Math.max(-corner / scale, feet));
  const shown = { x: within(at.x, x, size.get().width), y: within(at.y, y, size.get().height) };
  const isInSight = shown.x === at.x && shown.y === at.y;
  return (
    <>
      <span className="map-pointer" style={placedAt(shown, map)} />
      {who && (
        <Tag at={shown} tone="red">
          {who} points {isInSight ? 'here' : 'this way'}
        </Tag>
      )}
    </>
  );
}

export function OwnPointer({ pointed }: { pointed: Observable<Pointing> }) {
  const now = useObserved(pointed);
  const at = now?.at;
  useSignal(useMemo(() => at && { type: 'Pointing', at }, [at]));
  useEffect(() => {
    const timer =
      now?.isHeld === false ? window.setTimeout(() => pointed.set(undefined), LINGER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [now, pointed]);
  return at && <Pointer at={at} />;
}
