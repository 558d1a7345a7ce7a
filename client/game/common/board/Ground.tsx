import { memo, useSyncExternalStore } from 'react';
import { SQUARE, type MapView, type Sketch } from '../../../../shared/game/client.ts';
import { usePicture } from '../../../table/index.ts';
import { classes } from '../../../ui/index.ts';
import { placedAt, useBoard } from './context.ts';
import { Drawing } from './marks.tsx';
import { outline } from './outline.ts';
import './Ground.css';

/** Cells of fewer pixels than this would be only a haze. */
const SMALLEST_CELL = 8;

function Grid() {
  const { map, camera } = useBoard();
  const isLegible = useSyncExternalStore(
    camera.subscribe,
    () => camera.get().scale * SQUARE >= SMALLEST_CELL,
  );
  const lines = (length: number, line: (feet: number) => string) =>
    Array.from({ length: Math.ceil(length / SQUARE) - 1 }, (_, index) => line(SQUARE * (index + 1))).join('');
  const d =
    lines(map.width, (x) => `M${x} 0V${map.height}`) + lines(map.height, (y) => `M0 ${y}H${map.width}`);
  return isLegible && <path className="map-grid" d={d} />;
}

export const Stroke = memo(function Stroke({ points, colour = 'ink', filled }: Omit<Sketch, 'id'>) {
  return (
    <path className={classes('sketch', `in-${colour}`, filled && 'filled')} d={outline(points, filled)} />
  );
});

/** All that lies under the tokens. */
export const Ground = memo(function Ground({ map }: { map: MapView }) {
  const picture = usePicture(map.picture);
  return (
    <div className={classes('map-ground', picture !== undefined && 'pictured')}>
      {picture && <img src={picture} alt="" draggable={false} decoding="async" />}
      <Drawing>
        {map.sketches.map(({ id, ...sketch }) => !sketch.text && <Stroke key={id} {...sketch} />)}
        {map.grid && <Grid />}
      </Drawing>
      {map.sketches.map(
        ({ id, points: [at], colour = 'ink', text }) =>
          text &&
          at && (
            <span key={id} className={`map-label in-${colour}`} style={placedAt(at, map)} dir="auto">
              {text}
            </span>
          ),
      )}
    </div>
  );
});
