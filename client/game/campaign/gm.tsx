import { LIMITS } from '../../../shared/limits.ts';
import { PictureField } from '../../features/pictures/PictureField.tsx';
import { useTable } from '../../table/context.ts';
import { TextField } from '../../ui/fields/fields.tsx';
import type { FieldsProps } from '../../app/desk/props.ts';

/** Blank takes the name away. */
const orNull = (text: string) => (text === '' ? null : text);

export function SessionFields({ command, change }: FieldsProps<'StartSession'> | FieldsProps<'NameSession'>) {
  const title = (text: string) => (command.type === 'NameSession' ? orNull(text) : text || undefined);
  return (
    <>
      <TextField
        label="Title"
        data-autofocus
        placeholder="The Drowned Bell"
        hint={command.type === 'StartSession' ? 'You can change it later, under Sessions.' : undefined}
        limit={LIMITS.nameLength}
        value={command.title ?? ''}
        onChange={(text) => change({ title: title(text) as string | undefined })}
      />
      <TextField
        label="Date"
        type="date"
        min="1970-01-01"
        max="9999-12-31"
        value={command.date ?? ''}
        onChange={(date) => change({ date: date || undefined })}
      />
    </>
  );
}

export function SceneFields({ command: { name, picture }, change, amending }: FieldsProps<'SetScene'>) {
  const { state } = useTable();
  const [sceneName, scenePicture] = amending ? [null, null] : [state.sceneName, state.scenePicture];
  return (
    <>
      <TextField
        label="Name"
        data-autofocus
        placeholder="The harbour at dusk"
        limit={LIMITS.nameLength}
        value={(name === undefined ? sceneName : name) ?? ''}
        onChange={(text) => change({ name: orNull(text) })}
      />
      <PictureField
        label="Picture"
        kind="scene"
        value={picture === undefined ? scenePicture : picture}
        onChange={(next) => change({ picture: next })}
      />
    </>
  );
}

export function PortraitFields({ command, change }: FieldsProps<'SetPortrait'>) {
  return (
    <PictureField
      label="Portrait"
      kind="portrait"
      value={command.picture}
      onChange={(picture) => change({ picture })}
    />
  );
}
