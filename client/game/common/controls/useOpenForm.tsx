import { useState } from 'react';
import type { GameCommand } from '../../../../shared/game/client.ts';
import { sameJson } from '../../../../shared/json.ts';
import { useCommand, useDescriptor, useDescriptors } from '../../../table/index.ts';
import { Dialog, useOpenDialog } from '../../../ui/index.ts';
import { DraftForm, useDraft } from '../forms/index.ts';
import { useRemember } from './lastActions.ts';

type OnSent = (command: GameCommand) => void;

/** Opens a command's form, filled in from the one given. `onSent` is called once the table has it. */
export function useOpenForm(onSent?: OnSent) {
  const openDialog = useOpenDialog();
  const descriptors = useDescriptors();
  return (command: GameCommand) => {
    const Own = descriptors.get(command.type)?.Dialog;
    openDialog((close) =>
      Own ? (
        <Own command={command} onClose={close} />
      ) : (
        <FormDialog command={command} onSent={onSent} onClose={close} />
      ),
    );
  };
}

interface FormDialogProps {
  command: GameCommand;
  onSent?: OnSent;
  onClose: () => void;
}

function FormDialog({ command, onSent, onClose }: FormDialogProps) {
  const { send, pending, refusal } = useCommand();
  const remember = useRemember();
  const { label, who, edits, dialog } = useDescriptor(command.type);
  const draft = useDraft({
    initial: { command },
    pending,
    refusal,
    onSubmit: async (request) => {
      const isUnchanged = edits && sameJson(request.command, command);
      if (!isUnchanged && !(await send(request.command, request))) return;
      remember(request.command);
      onSent?.(request.command);
      onClose();
    },
  });
  const name = who === 'many' ? undefined : draft.character?.name;
  const [title] = useState(() => {
    if (typeof dialog?.title === 'function') return dialog.title(command, draft.state);
    return name ? (dialog ? name + dialog.title : `${label}: ${name}`) : label;
  });
  return (
    <Dialog {...dialog} title={title} onClose={onClose}>
      <DraftForm draft={draft} />
    </Dialog>
  );
}
