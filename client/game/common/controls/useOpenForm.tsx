import type { GameCommand } from '../../../../shared/game/client.ts';
import { useDescriptors } from '../../../table/index.ts';
import { useOpenDialog, usualPart } from '../../../ui/index.ts';
import type { OnSent } from './FormDialog.tsx';

const FormDialog = usualPart(async () => (await import('./FormDialog.tsx')).FormDialog);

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
