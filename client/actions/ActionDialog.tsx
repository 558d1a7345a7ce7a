import { CastForm } from '../casting/CastForm.tsx';
import { useLastCast } from '../casting/lastCasts.ts';
import type { WholeView } from '../connection/index.ts';
import { CommandDialog } from '../forms/CommandDialog.tsx';
import { InventionForm } from '../ki/InventionForm.tsx';
import { TechniqueForm } from '../ki/TechniqueForm.tsx';
import { SheetDialog } from '../sheet/SheetDialog.tsx';
import { AttackForm } from './AttackForm.tsx';
import { CheckForm } from './CheckForm.tsx';
import { ConvictionForm } from './ConvictionForm.tsx';
import { RollForm } from './RollForm.tsx';
import type { FormCommand } from './useActor.ts';

interface ActionDialogProps {
  character: WholeView;
  command: FormCommand;
  onClose: () => void;
}

/** The form for whichever command a card has opened. */
export function ActionDialog({ command, ...dialog }: ActionDialogProps) {
  const { id, name } = dialog.character;
  const [, rememberCast] = useLastCast(id);

  switch (command.type) {
    case 'CastPower':
      return (
        <CommandDialog<'CastPower'>
          {...dialog}
          wide
          title={`${name} casts`}
          form={CastForm}
          initial={{ command }}
          onSent={(order) => rememberCast(order.command)}
        />
      );
    case 'Attack':
      return (
        <CommandDialog<'Attack'>
          {...dialog}
          title={`${name} attacks`}
          form={AttackForm}
          initial={{ command }}
        />
      );
    case 'RollCheck':
      return (
        <CommandDialog<'RollCheck'>
          {...dialog}
          title={`${name} rolls`}
          form={CheckForm}
          initial={{ command }}
        />
      );
    case 'FinishCasting':
    case 'MaintainPower':
    case 'ResistPower':
      return (
        <CommandDialog<typeof command.type>
          {...dialog}
          title={`${name} rolls`}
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
          title={`${name} uses a technique`}
          form={TechniqueForm}
          initial={{ command }}
        />
      );
    case 'UpdateCharacter':
      return <SheetDialog {...dialog} title={`${name}’s sheet`} command={command} />;
  }
}
