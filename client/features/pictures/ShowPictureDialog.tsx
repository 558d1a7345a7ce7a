import { useState } from 'react';
import { LIMITS } from '../../../shared/limits.ts';
import { useCommand } from '../../table/index.ts';
import { bind, Select, TextArea, type Option } from '../../ui/fields/index.ts';
import { Dialog, Form, FormActions, Submit } from '../../ui/index.ts';
import { PictureField } from './PictureField.tsx';

interface ShowPictureProps {
  /** Whom the talk box is set to, and the choices that it has. */
  to: string;
  audiences: Option<string>[];
  onClose: () => void;
}

export function ShowPictureDialog({ to, audiences, onClose }: ShowPictureProps) {
  const { send, pending, refusal } = useCommand();
  const [draft, setDraft] = useState({ picture: null as string | null, text: '', to });
  const { field } = bind(draft, (fields) => setDraft((held) => ({ ...held, ...fields })));
  const [isLacking, setLacking] = useState(false);
  const { picture, text } = draft;

  async function show() {
    setLacking(!picture);
    if (picture && (await send({ type: 'Narrate', text, picture, to: draft.to || undefined }))) onClose();
  }

  return (
    <Dialog title="Show a picture" onClose={onClose}>
      <Form edited={picture !== null || text !== ''} pending={pending} onSubmit={show}>
        <Select label="Who sees it" options={audiences} {...field('to')} />
        <PictureField label="Picture" kind="handout" {...field('picture')} />
        <TextArea
          label="Caption"
          hint="It is told as narration, and stands for the picture in recaps and screen readers."
          rows={2}
          required
          limit={LIMITS.chatLength}
          {...field('text')}
        />
        <FormActions refusal={isLacking && !picture ? 'Choose a picture first.' : refusal}>
          <Submit pending={pending}>Show it</Submit>
        </FormActions>
      </Form>
    </Dialog>
  );
}
