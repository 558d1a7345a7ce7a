import { useState } from 'react';
import type { CharacterView } from '../../../shared/game/client.ts';
import { useCommand } from '../../table/index.ts';
import { Dialog, Form, FormActions, Submit } from '../../ui/index.ts';
import { PictureField } from './PictureField.tsx';

export function PortraitDialog({ character, onClose }: { character: CharacterView; onClose: () => void }) {
  const { send, pending, refusal } = useCommand();
  const held = character.portrait ?? null;
  const [picture, setPicture] = useState(held);
  const save = async () =>
    (picture === held || (await send({ type: 'SetPortrait', characterId: character.id, picture }))) &&
    onClose();

  return (
    <Dialog brief title={`${character.name}’s portrait`} onClose={onClose}>
      <Form edited={picture !== held} pending={pending} onSubmit={save}>
        <PictureField label="Portrait" kind="portrait" value={picture} onChange={setPicture} />
        <FormActions refusal={refusal}>
          <Submit pending={pending}>Save the portrait</Submit>
        </FormActions>
      </Form>
    </Dialog>
  );
}
