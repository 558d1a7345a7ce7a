import { CastForm } from '../casting/CastForm.tsx';
import { useLastCast } from '../casting/lastCasts.ts';
import { isWhole } from '../connection/index.ts';
import { CommandDialog } from '../forms/CommandDialog.tsx';
import { InventionForm } from '../ki/InventionForm.tsx';
import { TechniqueForm } from '../ki/TechniqueForm.tsx';
import { SheetDialog } from '../sheet/SheetDialog.tsx';
import { useTable } from '../table/context.ts';
import { useOpenDialog } from '../ui/DialogHost.tsx';
import { useLastKnown } from '../ui/useLastKnown.ts';
import { AidForm } from './AidForm.tsx';
import type { FormCommand } from './formCommand.ts';
import { AttackForm } from './AttackForm.tsx';
import { CheckForm } from './CheckForm.tsx';
import { ConvictionForm } from './ConvictionForm.tsx';
import { RollForm } from './RollForm.tsx';

/** Opens the form for a command, filled in from the one given. */
export function useOpenAction() {
  const openDialog = useOpenDialog();
  return (command: FormCommand) => openDialog((close) => <ActionDialog command={command} onClose={close} />);
}

function ActionDialog({ command, onClose }: { command: FormCommand; onClose: () => void }) {
  const now = useTable().state.characters[command.characterId];
  // If the character is taken away meanwhile, the form stays, and sending it says what is wrong.
  const character = useLastKnown(now && isWhole(now) ? now : undefined);
  const [, rememberCast] = useLastCast(command.characterId);
  if (!character) return null;
  const { name } = character;
  const dialog = { character, onClose };

  switch (command.type) {
    case 'CastPower':
      return (
        <CommandDialog<'CastPower'>
          {...dialog}
          wide
          tall
          brief
          title={`${name} casts`}
          form={CastForm}
          initial={{ command }}
          onSent={(request) => rememberCast(request.command)}
        />
      );
    case 'Attack':
      return (
        <CommandDialog<'Attack'>
          {...dialog}
          brief
          title={`${name} attacks`}
          form={AttackForm}
          initial={{ command }}
        />
      );
    case 'RollCheck':
      return (
        <CommandDialog<'RollCheck'>
          {...dialog}
          brief
          title={`${name} rolls`}
          form={CheckForm}
          initial={{ command }}
        />
      );
    case 'Aid':
      return (
        <CommandDialog<'Aid'> {...dialog} brief title={`${name} aids`} form={AidForm} initial={{ command }} />
      );
    case 'ChargeKi':
    case 'FinishCasting':
    case 'MaintainPower':
    case 'ResistPower':
      return (
        <CommandDialog<typeof command.type>
          {...dialog}
          brief
          title={`${name} ${command.type === 'ChargeKi' ? 'charges Ki' : 'rolls'}`}
          form={RollForm}
          initial={{ command }}
        />
      );
    case 'SpendConviction':
      return (
        <CommandDialog<'SpendConviction'>
          {...dialog}
          title={`${name}’s Conviction`}
          form={ConvictionForm}
          initial={{ command }}
        />
      );
    case 'AttemptKiInvention':
    case 'LearnFromTeacher':
      return (
        <CommandDialog<typeof command.type>
          {...dialog}
          wide
          title={`${name}’s Ki workshop`}
          form={InventionForm}
          initial={{ command }}
        />
      );
    case 'UseTechnique':
      return (
        <CommandDialog<'UseTechnique'>
          {...dialog}
          brief
          title={`${name} uses a technique`}
          form={TechniqueForm}
          initial={{ command }}
        />
      );
    case 'UpdateCharacter':
      return <SheetDialog {...dialog} title={`${name}’s sheet`} command={command} />;
  }
}
