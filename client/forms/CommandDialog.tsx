import type { ComponentType } from 'react';
import type { Command } from '../connection/index.ts';
import { useCommand } from '../table/useCommand.ts';
import { Dialog } from '../ui/Dialog.tsx';
import type { CommandFormProps } from './props.ts';

interface CommandDialogProps<Type extends Command['type']> extends Pick<
  CommandFormProps<Type>,
  'character' | 'initial'
> {
  title: string;
  form: ComponentType<CommandFormProps<Type>>;
  wide?: boolean;
  onSent?: CommandFormProps<Type>['onSubmit'];
  onClose: () => void;
}

/** A command's form in a dialog, which sends it and closes once the table has it. */
export function CommandDialog<Type extends Command['type']>({
  title,
  form: CommandForm,
  wide,
  onSent,
  onClose,
  ...rest
}: CommandDialogProps<Type>) {
  const { send, pending, refusal } = useCommand();
  return (
    <Dialog title={title} wide={wide} onClose={onClose}>
      <CommandForm
        {...rest}
        pending={pending}
        refusal={refusal}
        onSubmit={async (order) => {
          if (!(await send(order.command, order))) return;
          onSent?.(order);
          onClose();
        }}
      />
    </Dialog>
  );
}
