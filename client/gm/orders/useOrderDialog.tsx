import { useState } from 'react';
import { useTable } from '../../table/context.ts';
import { nameOf } from '../../table/names.ts';
import { useCommand } from '../../table/useCommand.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { ORDERS, type OrderCommand } from './catalog.ts';
import { OrderForm } from './OrderForm.tsx';

/** `open` shows a command's form, filled from the given one, wherever `dialog` is drawn. */
export function useOrderDialog() {
  const [command, open] = useState<OrderCommand>();
  return { open, dialog: command && <OrderDialog command={command} onClose={() => open(undefined)} /> };
}

function OrderDialog({ command, onClose }: { command: OrderCommand; onClose: () => void }) {
  const { state } = useTable();
  const { send, pending, refusal } = useCommand();
  const { verb, who } = ORDERS[command.type];
  const name = who === 'one' && 'characterId' in command ? `: ${nameOf(state, command.characterId)}` : '';
  return (
    <Dialog title={verb + name} onClose={onClose}>
      <OrderForm
        initial={{ command }}
        pending={pending}
        refusal={refusal}
        onSubmit={async (order) => (await send(order.command, order)) && onClose()}
      />
    </Dialog>
  );
}
