import type { Command, WholeView } from '../../../connection/index.ts';
import { useTable } from '../../../table/context.ts';
import { useCommand } from '../../../table/useCommand.tsx';
import { useOpenAction } from './useOpenForm.tsx';
import type { BareRoll } from './formCommand.ts';

/** How a part of a card acts for its character: at once, or through a form. */
export function useActor(character: WholeView) {
  const open = useOpenAction();
  const { state } = useTable();
  const sender = useCommand();
  const send = (command: Command) => void sender.send(command);
  return {
    character,
    sender,
    pending: sender.pending,
    open,
    send,
    roll: (command: BareRoll) => (state.settings.handDice ? open : send)(command),
  };
}

export type Actor = ReturnType<typeof useActor>;
