import { useState } from 'react';
import { spaced } from '../../../shared/english.ts';
import {
  ARMOUR_IDS,
  listedWeapon,
  SHIELD_IDS,
  wealthLost,
  wealthOf,
  WEAPONS,
} from '../../../shared/game/client.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { DraftForm } from '../common/forms/CommandForm.tsx';
import { Odds } from '../common/forms/Odds.tsx';
import type { CommandFormProps } from '../common/forms/props.ts';
import { useDraft } from '../common/forms/useDraft.ts';
import { Select, TextField } from '../../ui/fields/fields.tsx';
import { OptionalStepper } from '../../ui/fields/Stepper.tsx';

const WARES = [
  ...WEAPONS.map(({ id, name, cost = 0 }) => ({ value: id, label: `${name} (cost ${cost})` })).sort(
    (one, other) => one.label.localeCompare(other.label),
  ),
  ...ARMOUR_IDS.map((id) => ({ value: id, label: `Armour: ${spaced(id)}` })),
  ...SHIELD_IDS.map((id) => ({ value: `${id}-shield`, label: `Shield: ${id}` })),
];

export function BuyForm({ character, ...form }: CommandFormProps<'Buy'>) {
  const draft = useDraft(
    form,
    ({ item, cost }) => item.trim() !== '' && (cost ?? listedWeapon(item)?.cost) !== undefined,
  );
  const { command, change, preview } = draft;
  const [isOther, setOther] = useState(!WARES.some(({ value }) => value === command.item));
  const listedCost = listedWeapon(command.item)?.cost;
  const cost = command.cost ?? listedCost;
  const wealth = wealthOf(character.sheet);
  const after = Math.max(0, wealth - wealthLost(wealth, cost ?? 0));
  return (
    <DraftForm
      {...form}
      draft={draft}
      dice={preview.result?.rolls ?? []}
      verb="Buy"
      icon="plus"
      summary={`Wealth ${wealth}${after < wealth ? `, and ${after} if it is bought` : ''}`}
    >
      <Select
        label="What"
        options={[{ value: '', label: 'Something else' }, ...WARES]}
        value={isOther ? '' : command.item}
        onChange={(item) => {
          setOther(item === '');
          change({ item, cost: undefined });
        }}
      />
      {isOther && (
        <TextField
          label="Its name"
          required
          limit={LIMITS.nameLength}
          value={command.item}
          onChange={(item) => change({ item })}
        />
      )}
      <OptionalStepper
        label="Cost"
        min={0}
        max={200}
        placeholder={listedCost}
        value={command.cost}
        onChange={(next) => change({ cost: next })}
        hint="The GM names it. A club is 4, a sword 10 and a pistol 16. Within your Wealth there is no roll."
      />
      <Odds rolls={preview.result?.rolls} />
    </DraftForm>
  );
}
