import type { ComponentType } from 'react';
import type { Command } from '../../../connection/index.ts';
import { useCommand } from '../../../table/useCommand.tsx';
import { Dialog, type DialogProps } from '../../../ui/Dialog.tsx';
import type { CommandFormProps } from './props.ts';

interface CommandDialogProps<Type extends Command['type']>
  extends Pick<CommandFormProps<Type>, 'character' | 'initial'>, Omit<DialogProps, 'children'> {
  form: ComponentType<CommandFormProps<Type>>;
  onSent?: CommandFormProps<Type>['onSubmit'];
}

/** A command's form in a dialog, which sends it and closes once the table has it. */
export function CommandDialog<Type extends Command['type']>({
  form: CommandForm,
  character,
  initial,
  onSent,
  ...dialog
}: CommandDialogProps<Type>) {
  const { send, pending, refusal } = useCommand();
  return (
    <Dialog {...dialog}>
      <CommandForm
        character={character}
        initial={initial}
        pending={pending}
        refusal={refusal}
        onSubmit={async (request) => {
          if (!(await send(request.command, request))) return;
          onSent?.(request);
          dialog.onClose();
        }}
      />
    </Dialog>
  );
}
