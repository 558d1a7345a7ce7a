import { Place, useTable } from '../../table/index.ts';
import { Fieldset, type Bound } from '../../ui/fields/index.ts';
import { Button, Disclosure, Part } from '../../ui/index.ts';
import { BLANK_MAP, MapFields } from '../common/ground/index.ts';
import { piecesOf, staged, withGround, type Staging } from './staging.ts';

/** The map that an encounter brings with it, and where everyone starts on it. */
export function EncounterMap({ value, onChange }: Bound<Staging>) {
  const { map: current } = useTable().state;
  const { map } = value;
  if (!map)
    return (
      <Fieldset label="Its own map" hint="Without one, they come onto the scene’s map if it has one.">
        <div className="row">
          <Button icon="grid" onClick={() => onChange(withGround(value, BLANK_MAP))}>
            Add a map
          </Button>
          {current && (
            <Button
              onClick={() =>
                onChange({
                  ...value,
                  map: { ...current, sketches: current.sketches.map(({ id, ...sketch }) => sketch) },
                })
              }
            >
              Copy the scene’s
            </Button>
          )}
        </div>
      </Fieldset>
    );
  return (
    <Fieldset
      label="Its own map"
      hint="Drag everyone to where they start. It replaces the scene’s map when they come on."
    >
      <Place
        name="layout"
        map={map}
        pieces={piecesOf(value, map)}
        onMove={(places) => onChange(staged(value, ({ id, at }) => places[id] ?? at))}
      />
      <Disclosure summary="Picture, size and grid">
        <Part>
          <MapFields value={map} onChange={(ground) => onChange(withGround(value, ground))} />
        </Part>
        <div className="row">
          <Button small icon="trash" onClick={() => onChange(staged({ ...value, map: undefined }))}>
            Remove this map
          </Button>
        </div>
      </Disclosure>
    </Fieldset>
  );
}
