import { classes } from '../../../ui/index.ts';
import { Drawing, outline, placedAt, useBoard } from '../../common/board/index.ts';

/** Lies over each sketch and label, and lights up under the eraser. By keyboard, there is the form of Erase. */
export function Erasable({ onErase }: { onErase: (sketchId: string) => void }) {
  const { map } = useBoard();
  // The second click of a double click would take whatever lay under the first.
  const erasing = (id: string) => (event: { detail: number }) => {
    if (event.detail <= 1) onErase(id);
  };
  return (
    <div className="erasable" aria-hidden="true">
      <Drawing>
        {map.sketches.map(
          ({ id, points, filled, text }) =>
            !text && (
              <path
                key={id}
                className={classes(filled && 'filled')}
                d={outline(points, filled)}
                onClick={erasing(id)}
              />
            ),
        )}
      </Drawing>
      {map.sketches.map(
        ({ id, points: [at], text }) =>
          text &&
          at && (
            <span
              key={id}
              className="map-label"
              style={placedAt(at, map)}
              data-text={text}
              onClick={erasing(id)}
            />
          ),
      )}
    </div>
  );
}
