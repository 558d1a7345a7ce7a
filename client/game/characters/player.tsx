import { useState } from 'react';
import { spaced } from '../../../shared/english.ts';
import {
  ARMOUR_IDS,
  firstRoleOf,
  listedWeapon,
  SHIELD_IDS,
  wealthLost,
  wealthOf,
  WEAPONS,
} from '../../../shared/game/client.ts';
import type { CommandOf, Draft, Screens } from '../../table/index.ts';
import { NameField, OptionalStepper, Select } from '../../ui/fields/index.ts';
import { lazyPart } from '../../ui/index.ts';
import { CommandForm, Odds, useFormsCharacter } from '../common/forms/index.ts';
import { SheetDialog, SheetForm } from '../common/sheet/SheetDialog.tsx';

const WARES = [
  ...WEAPONS.map(({ id, name, cost = 0 }) => ({ value: id, label: `${name} (cost ${cost})` })).sort(
    (one, other) => one.label.localeCompare(other.label),
  ),
  ...ARMOUR_IDS.map((id) => ({ value: id, label: `Armour: ${spaced(id)}` })),
  ...SHIELD_IDS.map((id) => ({ value: `${id}-shield`, label: `Shield: ${id}` })),
];

function BuyForm({ character, command, change, field, rolls }: Draft<'Buy'>) {
  const [isOther, setOther] = useState(!WARES.some(({ value }) => value === command.item));
  const listedCost = listedWeapon(command.item)?.cost;
  const cost = command.cost ?? listedCost;
  const wealth = wealthOf(character.sheet);
  const after = Math.max(0, wealth - wealthLost(wealth, cost ?? 0));
  return (
    <CommandForm summary={`Wealth ${wealth}${after < wealth ? `, and ${after} if it is bought` : ''}`}>
      <Select
        label="What"
        options={[{ value: '', label: 'Something else' }, ...WARES]}
        value={isOther ? '' : command.item}
        onChange={(item) => {
          setOther(item === '');
          change({ item, cost: undefined });
        }}
      />
      {isOther && <NameField label="Its name" required {...field('item')} />}
      <OptionalStepper
        label="Cost"
        min={0}
        max={200}
        placeholder={listedCost}
        {...field('cost')}
        hint="The GM names it. A club is 4, a sword 10 and a pistol 16. Within your Wealth there is no roll."
      />
      <Odds rolls={rolls} />
    </CommandForm>
  );
}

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
    Buy: {
      label: 'Buy',
      icon: 'plus',
      who: 'actor',
      dialog: { title: ' shops' },
      offered: { sheet: ({ character }) => character.kind === 'hero' && { order: 20 } },
      first: () => ({ item: '' }),
      Form: BuyForm,
      isComplete: ({ item, cost }) => item.trim() !== '' && (cost ?? listedWeapon(item)?.cost) !== undefined,
    },
  },
};
