import { listed } from '../../../shared/english.ts';
import { knownPower } from '../../../shared/game/client.ts';
import { traitsOf } from './casting.ts';
import { isWhole } from '../../connection/index.ts';
import { namedOptions } from '../../ui/fields/options.ts';
import { useTable } from '../../table/context.ts';
import { Checkbox, Select } from '../../ui/fields/fields.tsx';
import type { FieldsProps } from '../../app/desk/props.ts';

export function RemovePowerFields({ command: { power }, change }: FieldsProps<'RemovePower'>) {
  const { homemade, characters } = useTable().state;
  const knowers = Object.values(characters)
    .filter(isWhole)
    .flatMap(({ name, sheet }) => (knownPower(sheet, power) ? name : []));
  return (
    <Select
      label="Power"
      hint={`Known by ${listed(knowers) || 'no one'}.`}
      options={namedOptions(homemade)}
      value={power}
      onChange={(next) => change({ power: next })}
    />
  );
}

export function AcceptFields({ command: { characterId, powers }, change }: FieldsProps<'AcceptPowers'>) {
  const character = useTable().state.characters[characterId];
  const offers = character && isWhole(character) ? character.offers : [];
  return offers.map(({ power }) => (
    <Checkbox
      key={power.id}
      label={power.name}
      hint={`${power.text} (${traitsOf(power).join(', ')})`}
      checked={powers.includes(power.id)}
      onChange={(on) =>
        change({ powers: on ? [...powers, power.id] : powers.filter((id) => id !== power.id) })
      }
    />
  ));
}
