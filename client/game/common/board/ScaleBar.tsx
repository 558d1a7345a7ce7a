import { useSyncExternalStore } from 'react';
import { useBoard } from './context.ts';

const LENGTHS = [5000, 2000, 1000, 500, 200, 100, 50, 20, 10, 5];
const MOST_PIXELS = 90;

export function ScaleBar() {
  const { camera } = useBoard();
  const scale = useSyncExternalStore(camera.subscribe, () => camera.get().scale);
  const feet = LENGTHS.find((each) => each * scale <= MOST_PIXELS) ?? 2;
  return (
    <div className="board-scale" style={{ width: feet * scale }} aria-hidden="true">
      {feet} ft
    </div>
  );
}
