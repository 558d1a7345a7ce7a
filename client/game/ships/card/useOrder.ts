import type { GameCommand } from '../../../../shared/game/client.ts';
import { usePreview, useLive, useTable, type Sender } from '../../../table/index.ts';
import { useOpenForm } from '../../common/controls/useOpenForm.tsx';
import { isWaiting } from '../../common/waiting.ts';

export type Order = Extract<GameCommand, { characterId: string }>;

/** An order's preview, and what a press does: it is sent, unless its form has something to ask or to warn of. */
export function useOrder(command: Order, sender: Sender, onSent?: () => void) {
  const { state } = useTable();
  const live = useLive();
  const open = useOpenForm(onSent);
  const ahead = isWaiting(state, command.characterId);
  const { result, refusal } = usePreview(command, { ahead });
  const warns = result?.strains ?? result?.lapsing;
  const needsForm =
    ahead || refusal !== undefined || Boolean(warns) || live.status !== 'live' || state.settings.handDice;
  const openForm = () => open(command);
  const send = () => void sender.send(command).then((ack) => ack && onSent?.());
  return { result, refusal, ahead, openForm, give: needsForm ? openForm : send };
}
