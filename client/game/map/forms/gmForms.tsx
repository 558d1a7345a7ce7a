import { capitalise } from '../../../../shared/english.ts';
import { SKETCH_COLOURS, type Sketch } from '../../../../shared/game/client.ts';
import type { Draft } from '../../../table/index.ts';
import { Checkbox, NameField, PickMany, PickOne } from '../../../ui/fields/index.ts';
import { CommandForm } from '../../common/forms/index.ts';
import { PlaceFields } from './PlaceFields.tsx';

export function PlaceForm({ state, command: { characterId }, field }: Draft<'PlaceToken'>) {
  return (
    <CommandForm>
      <PlaceFields state={state} characterId={characterId} {...field('at')} />
    </CommandForm>
  );
}

const COLOURS = SKETCH_COLOURS.map((value) => ({ value, label: capitalise(value) }));

export function DrawForm({ command: { text, colour = 'ink' }, change, flag }: Draft<'DrawOnMap'>) {
  return (
    <CommandForm verb={text === undefined ? undefined : 'Add the label'}>
      {text === undefined ? (
        <Checkbox label="Filled" {...flag('filled')} />
      ) : (
        <NameField
          label="Label"
          hint="Everyone sees it."
          required
          data-autofocus
          value={text}
          onChange={(next) => change({ text: next })}
        />
      )}
      <PickOne
        label="Colour"
        options={COLOURS}
        value={colour}
        onChange={(next) => change({ colour: next })}
      />
    </CommandForm>
  );
}

const nameOfSketch = ({ text, colour = 'ink', filled }: Sketch, index: number) =>
  text === undefined ? `${index + 1}. ${capitalise(colour)} ${filled ? 'shape' : 'line'}` : `“${text}”`;

export function EraseForm({ state: { map }, command: { sketchIds }, change }: Draft<'EraseFromMap'>) {
  return (
    <CommandForm verb={sketchIds ? `Erase ${sketchIds.length}` : 'Erase all'}>
      <PickMany
        label="Only these"
        options={
          map?.sketches.map((each, index) => ({ value: each.id, label: nameOfSketch(each, index) })) ?? []
        }
        values={sketchIds ?? []}
        onChange={(ids) => change({ sketchIds: ids.length > 0 ? ids : undefined })}
      />
    </CommandForm>
  );
}
