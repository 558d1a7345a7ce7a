import { useState } from 'react';
import type { GameCommand } from '../../../../shared/game/client.ts';
import { sameJson } from '../../../../shared/json.ts';
import { useCommand, useDescriptor } from '../../../table/index.ts';
import { Dialog } from '../../../ui/index.ts';
import { DraftForm, useDraft } from '../forms/index.ts';
import { useRemember } from './lastActions.ts';

export type OnSent = (command: GameCommand) => void;

interface FormDialogProps {
  command: GameCommand;
  onSent?: OnSent;
  onClose: () => void;
}

export function FormDialog({ command, onSent, onClose }: FormDialogProps) {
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
