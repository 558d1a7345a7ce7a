import { useCallback, useState, type PointerEvent } from 'react';
import { Field } from '../../ui/fields/index.ts';
import { Button, Dialog, FormActions } from '../../ui/index.ts';
import type { Frame } from './canvas.ts';

/** `across` and `down` run from one edge to the other, and `size` is a part of the picture's shorter side. */
const SLIDERS = [
  { key: 'size', label: 'Size of the frame', min: 0.15 },
  { key: 'across', label: 'Left or right', min: 0 },
  { key: 'down', label: 'Up or down', min: 0 },
] as const;

const percent = (fraction: number) => `${100 * fraction}%`;

/** Where along its travel a frame of this length has its centre at `point`. */
const centredOn = (point: number, length: number) =>
  length < 1 ? Math.min(1, Math.max(0, (point - length / 2) / (1 - length))) : 0.5;

interface FrameDialogProps {
  file: File;
  onChoose: (frame: Frame) => void;
  onClose: () => void;
}

/** Picks the square of a picture that a portrait shows. */
export function FrameDialog({ file, onChoose, onClose }: FrameDialogProps) {
  const [aspect, setAspect] = useState(1);
  const [place, setPlace] = useState({ size: 1, across: 0.5, down: 0 });
  const [width, height] = [place.size * Math.min(1, 1 / aspect), place.size * Math.min(1, aspect)];
  const [left, top] = [place.across * (1 - width), place.down * (1 - height)];

  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = (image.src = URL.createObjectURL(file));
      return () => URL.revokeObjectURL(url);
    },
    [file],
  );

  function drag({ buttons, clientX, clientY, currentTarget }: PointerEvent) {
    if (buttons !== 1) return;
    const box = currentTarget.getBoundingClientRect();
    setPlace({
      ...place,
      across: centredOn((clientX - box.left) / box.width, width),
      down: centredOn((clientY - box.top) / box.height, height),
    });
  }

  return (
    <Dialog title="Move the frame" onClose={onClose}>
      <div className="framing" onPointerDown={drag} onPointerMove={drag}>
        <img
          ref={show}
          alt="The whole picture"
          onLoad={({ currentTarget: image }) => setAspect(image.naturalWidth / image.naturalHeight || 1)}
        />
        <span
          style={{ left: percent(left), top: percent(top), width: percent(width), height: percent(height) }}
        />
      </div>
      <div className="stack tight">
        {SLIDERS.map(({ key, label, min }) => (
          <Field key={key} label={label}>
            {(control) => (
              <input
                {...control}
                type="range"
                min={min}
                max={1}
                step={0.01}
                value={place[key]}
                onChange={({ target }) => setPlace({ ...place, [key]: target.valueAsNumber })}
              />
            )}
          </Field>
        ))}
      </div>
      <FormActions>
        <Button
          variant="primary"
          onClick={() => {
            onChoose({ left, top, width, height });
            onClose();
          }}
        >
          Use this frame
        </Button>
      </FormActions>
    </Dialog>
  );
}
