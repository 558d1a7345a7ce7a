import { useState } from 'react';
import { useTable } from '../../table/context.ts';
import { nameOf } from '../../table/names.ts';
import { useCommand } from '../../table/useCommand.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useOpenDialog } from '../../ui/DialogHost.tsx';
import { ORDERS, type OrderCommand } from './catalog.ts';
import { OrderForm } from './OrderForm.tsx';

/** Opens a command's form, filled in from the one given. `onSent` is called once the table has it. */
export function useOpenOrder(onSent?: () => void) {
  const openDialog = useOpenDialog();
  return (command: OrderCommand) =>
    openDialog((close) => <OrderDialog command={command} onSent={onSent} onClose={close} />);
}

interface OrderDialogProps {
  command: OrderCommand;
  onSent?: () => void;
  onClose: () => void;
}

function OrderDialog({ command, onSent, onClose }: OrderDialogProps) {
  const { state } = useTable();
  const { send, pending, refusal } = useCommand();
  const { verb, who } = ORDERS[command.type];
  const [title] = useState(
    who === 'one' && 'characterId' in command ? `${verb}: ${nameOf(state, command.characterId)}` : verb,
  );
  return (
    <Dialog title={title} onClose={onClose}>
      <OrderForm
        initial={{ command }}
        pending={pending}
        refusal={refusal}
        onSubmit={async (order) => {
          if (!(await send(order.command, order))) return;
          onSent?.();
          onClose();
        }}
      />
    </Dialog>
  );
}
