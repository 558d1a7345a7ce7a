import type { OfType } from '../../shared/unions.ts';
import type { Command, WholeView } from '../connection/index.ts';
import { useTable } from '../table/context.ts';
import { useCommand } from '../table/useCommand.ts';

/** The commands that are nothing but a roll, and need a form only for physical dice. */
type BareRoll = OfType<Command, 'FinishCasting' | 'MaintainPower'>;

export type FormCommand =
  | BareRoll
  | OfType<
      Command,
      | 'CastPower'
      | 'Attack'
      | 'RollCheck'
      | 'ResistPower'
      | 'SpendConviction'
      | 'AttemptKiInvention'
      | 'LearnFromTeacher'
      | 'UseTechnique'
      | 'UpdateCharacter'
    >;

/** How a part of a card acts for its character: at once, or through a form. */
export function useActor(character: WholeView, open: (command: FormCommand) => void) {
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
