import { useState } from 'react';
import { MAP_LIMITS, SQUARE, toHundredths, type Ground } from '../../../../shared/game/client.ts';
import { PictureField } from '../../../features/pictures/PictureField.tsx';
import { usePicture, useTable } from '../../../table/index.ts';
import { Checkbox, Field, OptionalStepper, Stepper, type Bound } from '../../../ui/fields/index.ts';
import { Button, Progress } from '../../../ui/index.ts';
import { ScalePicture, type Line } from './ScalePicture.tsx';

const FEET = { min: 2 * SQUARE, max: MAP_LIMITS.side, step: SQUARE };

/** A picture's height follows from its width, which is typed, or worked out from a line of known length. */
function PictureScale({ value, onChange, isNew }: Bound<Ground> & { isNew: boolean }) {
  const url = usePicture(value.picture);
  /** Its height over its width. A new picture's is not known until it has loaded. */
  const [shape, setShape] = useState(isNew ? undefined : value.height / value.width);
  const [line, setLine] = useState<Line>();
  const [feet, setFeet] = useState<number>();

  const setWidth = (width: number, to = shape ?? 1) =>
    onChange({ ...value, width, height: Math.max(FEET.min, toHundredths(width * to)) });
  /** As a part of the picture's width. */
  const spanOf = ([from, to]: Line) => Math.hypot(to.x - from.x, (to.y - from.y) * (shape ?? 1));

  function measure(nextLine: Line | undefined, nextFeet: number | undefined) {
    setLine(nextLine);
    setFeet(nextFeet);
    if (nextLine && nextFeet) setWidth(Math.max(1, Math.round(nextFeet / spanOf(nextLine))));
  }

  return (
    <>
      {url ? (
        <ScalePicture
          url={url}
          ground={value}
          line={line}
          onLine={(next) => measure(next, feet)}
          onShape={(loaded) => {
            if (shape === undefined) setWidth(value.width, loaded);
            setShape(loaded);
          }}
        />
      ) : (
        isNew && <Progress label="Loading the picture" />
      )}
      {/* It stops the form, which would send the last picture's height. */}
      {shape === undefined && (
        <Field label="The picture" hideLabel problem="Wait for the picture, or choose another." unfinished>
          {(control) => <input {...control} className="visually-hidden" tabIndex={-1} />}
        </Field>
      )}
      <div className="map-sizes">
        {line && (
          <OptionalStepper
            label="That line, in feet"
            {...FEET}
            min={1}
            placeholder={Math.round(spanOf(line) * value.width)}
            value={feet}
            onChange={(next) => measure(line, next)}
          />
        )}
        <Stepper
          label="Width, in feet"
          hint={`And ${Math.round(value.height).toLocaleString('en')} feet high.`}
          {...FEET}
          max={Math.floor(MAP_LIMITS.side / Math.max(1, shape ?? 1))}
          value={Math.round(value.width)}
          onChange={(width) => {
            setFeet(undefined);
            setWidth(width);
          }}
        />
      </div>
    </>
  );
}

export function MapFields({ value, onChange }: Bound<Ground>) {
  const { scenePicture } = useTable().state;
  const [hasChosen, setHasChosen] = useState(false);
  const change = (fields: Partial<Ground>) => onChange({ ...value, ...fields });
  function choose(picture: string | null) {
    setHasChosen(true);
    change({ picture: picture ?? undefined });
  }
  const side = (name: 'width' | 'height') => ({
    ...FEET,
    value: Math.round(value[name]),
    onChange: (feet: number) => change({ [name]: feet }),
  });
  // Once there is a picture, its scale is what matters, and comes first.
  return (
    <>
      {value.picture && <PictureScale key={value.picture} {...{ value, onChange }} isNew={hasChosen} />}
      {value.picture && <Grid {...{ value, onChange }} />}
      <PictureField label="Picture" kind="map" value={value.picture ?? null} onChange={choose} />
      {!value.picture && (
        <>
          {scenePicture && (
            <div>
              <Button small icon="picture" onClick={() => choose(scenePicture)}>
                Use the scene’s picture
              </Button>
            </div>
          )}
          <div className="map-sizes">
            <Stepper label="Width, in feet" {...side('width')} />
            <Stepper label="Height, in feet" {...side('height')} />
          </div>
          <Grid {...{ value, onChange }} />
        </>
      )}
    </>
  );
}

function Grid({ value, onChange }: Bound<Ground>) {
  return (
    <Checkbox
      label="Show a 5 ft grid"
      checked={value.grid === true}
      onChange={(on) => onChange({ ...value, grid: on || undefined })}
    />
  );
}
