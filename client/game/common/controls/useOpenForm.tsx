import { isWhole } from '../../../../shared/game/client.ts';
import { CommandDialog } from '../forms/CommandDialog.tsx';
import { SheetDialog } from '../sheet/SheetDialog.tsx';
import { useTable } from '../../../table/context.ts';
import { useOpenDialog } from '../../../ui/DialogHost.tsx';
import { useLastKnown } from '../../../ui/useLastKnown.ts';
import { actionFormOf } from './actionForms.ts';
import type { ActionType, FormCommand } from './formCommand.ts';
import { useRemember } from './lastActions.ts';

/** Opens the form for a command, filled in from the one given. */
export function useOpenAction() {
  const openDialog = useOpenDialog();
  return (command: FormCommand) => openDialog((close) => <ActionDialog command={command} onClose={close} />);
}

function ActionDialog({ command, onClose }: { command: FormCommand; onClose: () => void }) {
  const now = useTable().state.characters[command.characterId];
  // If the character is taken away meanwhile, the form stays, and sending it says what is wrong.
  const character = useLastKnown(now && isWhole(now) ? now : undefined);
  const remember = useRemember();
  if (!character) return null;
  if (command.type === 'UpdateCharacter')
    return (
      <SheetDialog
        title={`${character.name}’s sheet`}
        character={character}
        command={command}
        onClose={onClose}
      />
    );
  const { title, ...spec } = actionFormOf(command.type);
  return (
    <CommandDialog<ActionType>
      {...spec}
      title={character.name + title}
      character={character}
      initial={{ command }}
      onSent={(request) => remember(request.command)}
      onClose={onClose}
    />
  );
}
