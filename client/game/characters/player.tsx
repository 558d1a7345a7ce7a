import { firstRoleOf } from '../../../shared/game/client.ts';
import type { CommandOf, Draft, Screens } from '../../table/index.ts';
import { lazyPart } from '../../ui/index.ts';
import { useFormsCharacter } from '../common/forms/useDraft.ts';
import { SheetDialog, SheetForm } from '../common/sheet/SheetDialog.tsx';

function SheetFormOfDraft(draft: Draft<'CreateCharacter'> | Draft<'UpdateCharacter'>) {
  // A sheet's form hands back a command of the type that it was given.
  return <SheetForm {...(draft as Draft<'CreateCharacter' | 'UpdateCharacter'>)} />;
}

function OwnSheetDialog({
  command,
  onClose,
}: {
  command: CommandOf<'UpdateCharacter'>;
  onClose: () => void;
}) {
  const character = useFormsCharacter(command);
  return (
    character && <SheetDialog title={`${character.name}’s sheet`} {...{ character, command, onClose }} />
  );
}

export const screens: Screens = {
  commands: {
    CreateCharacter: {
      label: 'Create character',
      Form: SheetFormOfDraft,
      isWideToAmend: true,
      describe: ({ sheet }) => `Add ${sheet.name}`,
    },
    UpdateCharacter: {
      label: 'Edit sheet',
      icon: 'pencil',
      offered: { sheet: { order: 40 } },
      first: ({ character }) => ({ characterId: character.id, sheet: {} }),
      Form: SheetFormOfDraft,
      Dialog: OwnSheetDialog,
      isWideToAmend: true,
      describe: () => 'Save the sheet',
    },
    GainLevel: {
      label: 'Gain a level',
      icon: 'upload',
      who: 'actor',
      dialog: { title: ' gains a level', wide: true, tall: true },
      offered: { sheet: ({ character }) => character.kind === 'hero' && { order: 30 } },
      first: ({ character: { sheet, level } }) => ({
        role: firstRoleOf(sheet) ?? 'warrior',
        level: level + 1,
      }),
      // It brings the whole sheet's fields with it, which the first load does without.
      Form: lazyPart(async () => (await import('./LevelForm.tsx')).LevelForm),
    },
  },
};
