import { useState } from 'react';
import { sameJson } from '../../../shared/json.ts';
import { useTable } from '../../table/context.ts';
import { nameOf } from '../../table/names.ts';
import { useCommand } from '../../table/useCommand.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useOpenDialog } from '../../ui/DialogHost.tsx';
import { GM_FORMS, type GmFormCommand } from './catalog.ts';
import { GmForm } from './GmForm.tsx';

/** Opens a command's form, filled in from the one given. `onSent` is called once the table has it. */
export function useOpenGmForm(onSent?: () => void) {
  const openDialog = useOpenDialog();
  return (command: GmFormCommand) =>
    openDialog((close) => <GmFormDialog command={command} onSent={onSent} onClose={close} />);
}

interface GmFormDialogProps {
  command: GmFormCommand;
  onSent?: () => void;
  onClose: () => void;
}

function GmFormDialog({ command, onSent, onClose }: GmFormDialogProps) {
  const { state } = useTable();
  const { send, pending, refusal } = useCommand();
  const { verb, who, edits } = GM_FORMS[command.type];
  const [title] = useState(
    who === 'one' && 'characterId' in command ? `${verb}: ${nameOf(state, command.characterId)}` : verb,
  );
  return (
    <Dialog title={title} onClose={onClose}>
      <GmForm
        initial={{ command }}
        pending={pending}
        refusal={refusal}
        onSubmit={async (request) => {
          const isUnchanged = edits && sameJson(request.command, command);
          if (!isUnchanged && !(await send(request.command, request))) return;
          onSent?.();
          onClose();
        }}
      />
    </Dialog>
  );
}
