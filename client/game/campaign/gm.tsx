import { PictureField } from '../../features/pictures/PictureField.tsx';
import type { Draft, Screens } from '../../table/index.ts';
import { NameField, TextField } from '../../ui/fields/index.ts';
import { CommandForm } from '../common/forms/index.ts';
import { SessionTools } from './SessionTools.tsx';

/** Blank takes the name away. */
const orNull = (text: string) => (text === '' ? null : text);

function SessionForm({ command, change, text }: Draft<'StartSession'> | Draft<'NameSession'>) {
  const title = (typed: string) => (command.type === 'NameSession' ? orNull(typed) : typed || undefined);
  return (
    <CommandForm>
      <NameField
        label="Title"
        data-autofocus
        placeholder="The Drowned Bell"
        hint={command.type === 'StartSession' ? 'You can change it later, under Sessions.' : undefined}
        value={command.title ?? ''}
        onChange={(typed) => change({ title: title(typed) as string | undefined })}
      />
      <TextField label="Date" type="date" min="1970-01-01" max="9999-12-31" {...text('date')} />
    </CommandForm>
  );
}

function SceneForm({ state, command: { name, picture }, change, amending }: Draft<'SetScene'>) {
  const [sceneName, scenePicture] = amending ? [null, null] : [state.sceneName, state.scenePicture];
  return (
    <CommandForm>
      <NameField
        label="Name"
        data-autofocus
        placeholder="The harbour at dusk"
        value={(name === undefined ? sceneName : name) ?? ''}
        onChange={(text) => change({ name: orNull(text) })}
      />
      <PictureField
        label="Picture"
        kind="scene"
        value={picture === undefined ? scenePicture : picture}
        onChange={(next) => change({ picture: next })}
      />
    </CommandForm>
  );
}

function PortraitForm({ field }: Draft<'SetPortrait'>) {
  return (
    <CommandForm>
      <PictureField label="Portrait" kind="portrait" {...field('picture')} />
    </CommandForm>
  );
}

export const screens: Screens = {
  commands: {
    StartSession: {
      label: 'Start the session',
      about: 'The scene goes on where it was left, and so does any fight.',
      Form: SessionForm,
    },
    NameSession: { label: 'Rename the session', edits: true, Form: SessionForm },
    SetScene: {
      label: 'Set the scene',
      about: 'Everyone sees its name and its picture.',
      edits: true,
      Form: SceneForm,
    },
    SetPortrait: {
      label: 'Set the portrait',
      icon: 'picture',
      about: 'A hidden NPC’s stays as secret as its name.',
      who: 'many',
      offered: {
        gmTools: ({ character }) => ({
          order: 70,
          label: 'Portrait',
          with: { picture: character.portrait ?? null },
        }),
      },
      Form: PortraitForm,
    },
  },
  places: { session: SessionTools },
};
